// Spaced review. It shows the same card as templates/fragments/quiz.html, without asking the server.

import { announce } from "./keys.js";
import { counted, element, genderOf, say, setting, solution } from "./page.js";
import { added, due, NEW_A_DAY, newCards, newToday, refresh } from "./queue.js";
import { dueAt, learntRules } from "./schedule.js";
import { answered, prefer, preference, probe, record, records } from "./store.js";

// A missed noun comes back after this many others.
const GAP = 3;
const quiz = document.getElementById("quiz");
const tag = (code) => element("span", { class: `tag ${genderOf(code)?.colour} ${genderOf(code)?.marker}` }, genderOf(code)?.name ?? code);
const word = (text) => element("span", { class: "word", lang: setting.lang, dir: "auto" }, text);
const size = (text) => `asked${text.length > 14 ? " long" : ""}`;

// Each is a record, with `since`: when it was queued.
let waiting = [];
let done = 0;
let shown = 0;

function show(spoken, ...controls) {
  const total = done + waiting.length;
  const bar = total > 0 && element("p", { class: "progress fine" },
    element("progress", { value: done, max: total, "aria-label": "Nouns done" }), ` ${done} of ${total}`);
  quiz.replaceChildren(element("section", { class: `card quiz${shown++ ? " after-answer" : ""}`, "aria-label": "Review" },
    bar, element("div", { "data-spoken": "" }, ...spoken), ...controls));
  announce();
}

function onward(label, action) {
  const button = element("button", { id: "next", class: "onward" }, label, element("kbd", { "aria-hidden": "true" }, "Enter"));
  button.addEventListener("click", action, { once: true });
  return button;
}

function controls(card) {
  const choices = Object.entries(card.choices).sort(([a], [b]) => setting.genders.indexOf(genderOf(a)) - setting.genders.indexOf(genderOf(b)));
  if (!choices.length) {
    const typing = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
    return [
      element("label", { class: "field" }, element("span", {}, "Its plural"), element("input", { id: "typed", class: "word", lang: setting.lang, dir: "auto", ...typing })),
      element("button", { class: "check" }, "Check"),
    ];
  }
  return choices.map(([code, label], place) => element(
    "button", { class: `choice ${genderOf(code)?.colour}`, value: code, "aria-keyshortcuts": `${place + 1} ${code}` },
    label !== genderOf(code)?.name && element("span", { class: "article", lang: setting.lang }, label),
    tag(code), place < 9 && element("kbd", { "aria-hidden": "true" }, `${place + 1}`),
  ));
}

function answeredElsewhere({ card, since }) {
  const [time, right] = record(card.key)?.answers.at(-1) ?? [];
  return right && time > since;
}

function ask(last) {
  while (waiting.length && answeredElsewhere(waiting[0])) waiting.shift();
  if (!waiting.length) return rest(last);
  const { card, answers, again } = waiting[0];
  const form = element("form", { class: "choices" }, ...controls(card));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    judge(form.querySelector("#typed")?.value ?? event.submitter.value);
  });
  show([
    lastLine(last) ?? element("p", { class: "last" }, card.gender in card.choices ? "Which gender?" : "Which plural?"),
    element("h2", { class: size(card.asked), id: "noun", lang: setting.lang, dir: "auto" }, card.asked),
    element("p", { class: "gloss" }, element("span", { class: "badge" }, again ? "Again" : answers?.length ? "Due" : "New"), ` ${card.meaning}`),
  ], form);
}

const lastLine = (card) => card && element("p", { class: "last" }, element("span", { class: "hit", role: "img", "aria-label": "Right:" }, "✓"), " ", solution(card));

function judge(given) {
  const turn = waiting.shift();
  const { card } = turn;
  const asksGender = card.gender in card.choices;
  const plain = asksGender ? given : given.normalize().toLowerCase().replaceAll("’", "'").trim().replace(/\s+/g, " ");
  const right = card.right.includes(plain);
  answered(card, right, turn.edition);
  if (right) {
    done++;
    return ask(card);
  }
  waiting.splice(GAP, 0, { ...turn, again: true, since: Date.now() });
  const said = asksGender ? card.choices[given] : given.trim();
  show([
    element("p", { class: "last" }, element("span", { class: "miss", "aria-hidden": "true" }, "✗ "), ...(said ? ["Not ", word(said), ". "] : []), "It will come round again."),
    element("h2", { class: size(card.answer) }, solution(card)),
    asksGender && element("p", { id: "rule" }, tag(card.gender), card.meaning && `, “${card.meaning}”`, ". ",
      card.homographs[given] && `Your answer makes another noun, ${card.homographs[given]}. `, `${card.sentence} `,
      !card.follows && element("strong", {}, "This noun is an exception.")),
  ], onward("Next", () => ask()));
}

function rest(last) {
  const all = records();
  const learnt = learntRules(all);
  const next = Math.min(...all.map((each) => dueAt(each, learnt)));
  const when = Number.isFinite(next) && new Date(Math.max(next, Date.now())).toLocaleDateString("en", { weekday: "long", day: "numeric", month: "long" });
  show([
    lastLine(last), element("h2", { class: "asked", id: "result" }, "Nothing more is due"),
    element("p", {}, `You have met ${counted(all.filter(({ answers }) => answers.length).length, "card")}.`, when && ` The next review is on ${when}.`),
  ], onward(`Learn ${NEW_A_DAY} new nouns`, () => start(NEW_A_DAY)));
}

async function start(count) {
  const queue = (turns) => turns.map((turn) => ({ ...turn, since: Date.now() }));
  let fresh = [];
  try {
    await refresh();
    fresh = await newCards(count);
    say();
    if (count && !fresh.length) say("You have met every noun that is dealt by frequency. Add more from a noun’s page, a list or a text.");
  } catch {
    const again = element("button", { type: "button", class: "quiet" }, "Try again");
    again.addEventListener("click", () => start(count));
    say("The request for new nouns failed. What is due still works. ", again);
    if (!due().length) return quiz.replaceChildren();
  }
  probe();
  [waiting, done] = [queue([...due(), ...fresh]), 0];
  ask();
}

const plurals = document.getElementById("plurals");
// What the learner has added by hand does not wait for tomorrow.
const allowance = () => Math.max(NEW_A_DAY - newToday(), added(2 * NEW_A_DAY).length);
plurals.checked = preference("plurals");
plurals.addEventListener("change", () => {
  prefer("plurals", plurals.checked);
  start(allowance());
});
start(allowance());
