// The progress page: what is known and missed, and the file that keeps it.

import { counted, element, setting, solution } from "./page.js";
import { dueRecords, isKnown, learntRules } from "./schedule.js";
import { erase, isRecord, merge, probe, records, VERSION } from "./store.js";

const FORMAT = "genus-progress";
const MOST_BYTES = 50e6;
const [MOST_GROUPS, MOST_SHOWN, MOST_PRINTED] = [12, 40, 300];
// A miss is made good by this many right answers in a row.
const MADE_GOOD = 3;
const RULE_NAMES = { default: "no cue", compound: "last part" };

const byId = (id) => document.getElementById(id);
const shares = new Map(Object.entries(JSON.parse(byId("progress").dataset.shares)));
const percent = (share) => `${(100 * Math.min(share, 0.999)).toFixed(share < 0.1 && share ? 1 : 0)}%`;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const misses = ({ answers }) => answers.filter(([, right]) => !right).length;
const isMissed = ({ answers }) => answers.slice(-MADE_GOOD).some(([, right]) => !right);
const fill = (id, links) => byId(id).replaceChildren(...links.map((link) => element("li", {}, link)));

function drill(kind, name, note) {
  const href = `${setting.practice}?${new URLSearchParams({ deck: kind, [kind]: name })}`;
  const label = kind === "ending" ? `-${name}` : RULE_NAMES[name] ?? name;
  return element("a", { href }, element("bdi", {}, label), " ", element("small", {}, note));
}

function weakest(kind, met) {
  const groups = [...Map.groupBy(met, ({ card }) => card[kind])]
    .map(([name, all]) => ({ name, all: all.length, missed: all.filter(isMissed).length }))
    .filter(({ name, missed }) => name && missed);
  return groups.sort((a, b) => b.missed - a.missed || a.all - b.all).slice(0, MOST_GROUPS)
    .map(({ name, all, missed }) => drill(kind, name, `${missed} of ${all} missed`));
}

function draw() {
  const [all, now] = [records(), Date.now()];
  const learnt = learntRules(all);
  const met = all.filter(({ card, answers }) => answers.length && card.gender in card.choices);
  const known = met.filter((record) => isKnown(record, learnt, now)).map(({ card }) => card);
  const ruled = (card) => card.follows && learnt.has(card.rule);
  // A rule's share holds the nouns that follow it, less any that the learner is known to miss.
  const lost = met.filter(({ card, answers }) => ruled(card) && !answers.at(-1)[1]).map(({ card }) => card.share);
  const byRules = sum([...learnt.keys()].map((rule) => shares.get(rule) ?? 0)) - sum(lost);
  byId("known").textContent = known.length;
  byId("met").textContent = met.length;
  byId("due").textContent = dueRecords(all, learnt, now).length;
  byId("by-nouns").textContent = percent(sum(known.map(({ share }) => share)));
  byId("covered").textContent = percent(Math.max(0, byRules) + sum(known.filter((card) => !ruled(card)).map(({ share }) => share)));
  fill("learnt", [...learnt.keys()].map((rule) => drill("rule", rule, `covers ${percent(shares.get(rule) ?? 0)}`)));
  fill("rules", weakest("rule", met.filter(({ card }) => card.follows)));
  fill("endings", weakest("ending", met));
  const missed = all.filter(isMissed).sort((a, b) => misses(b) - misses(a)).map(({ card }) => card);
  fill("missed", missed.slice(0, MOST_SHOWN).map(solution));
  byId("personal").hidden = !missed.length;
  byId("personal").lines.value = missed.slice(0, MOST_PRINTED).map(({ line }) => line).join("\n");
}

function save() {
  const content = JSON.stringify({ format: FORMAT, version: VERSION, language: setting.lang, records: records() });
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  element("a", { href, download: `genus-${setting.lang}-progress.json` }).click();
}

async function load(file) {
  const saved = file.size > MOST_BYTES ? null : await file.text().then(JSON.parse).catch(() => null);
  const untouched = "Your progress here is as it was.";
  if (saved?.format === FORMAT && saved.version > VERSION) return `That file is from a later Genus than this one. ${untouched}`;
  if (saved?.format !== FORMAT || !Array.isArray(saved.records)) return `That is no progress file, or it is damaged. ${untouched}`;
  if (saved.language !== setting.lang) return `That file is for another language (${saved.language}): load it on that language’s page. ${untouched}`;
  const sound = saved.records.filter(isRecord);
  for (const record of sound) merge({ edition: "", ...record });
  const damaged = saved.records.length - sound.length;
  return `Loaded ${counted(sound.length, "card")}.${damaged ? ` Left out as damaged: ${damaged}.` : ""}`;
}

byId("save").addEventListener("click", save);
byId("choose").addEventListener("click", () => byId("load").click());
byId("load").addEventListener("change", async ({ target }) => {
  if (target.files.length) byId("outcome").textContent = await load(target.files[0]);
  target.value = "";
  draw();
});
byId("erase").addEventListener("click", () => {
  if (!confirm("Erase all your progress in this language? Only a saved file can bring it back.")) return;
  erase();
  byId("outcome").textContent = "Erased.";
  draw();
});
addEventListener("storage", draw);
probe();
draw();
