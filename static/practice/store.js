// A learner's progress in localStorage: one record a card, each with the log of its answers.
//
// Every write reads its record again and merges the logs, so two tabs or two devices lose nothing
// to each other. A record holds its card whole, so it outlasts the lexicon that it came from.

import { say, setting } from "./page.js";

export const VERSION = 1;
const PREFIX = `genus:${setting.lang}:`;
const CARD = `${PREFIX}card:`;
const TEXTS = ["key", "line", "asked", "meaning", "answer", "gender", "query", "rule", "sentence", "ending"];
const LATEST_TIME = Date.UTC(2200);

// What the browser refused to keep lasts until the page closes.
const unsaved = new Map();

function stored(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    say("This browser refuses to store your progress. You can practise, but it is forgotten when you leave the page.");
    return otherwise;
  }
}

const get = (name) => unsaved.get(name) ?? stored((storage) => storage.getItem(name), null);
const names = () => [...new Set([...unsaved.keys(), ...stored(Object.keys, [])])];

function set(name, text) {
  unsaved.set(name, text);
  stored((storage) => {
    storage.setItem(name, text);
    unsaved.delete(name);
  });
}

const isText = (value) => typeof value === "string";
const isTable = (value) => value?.constructor === Object && Object.values(value).every(isText);

// An answer is [milliseconds since 1970, whether it was right].
export function isRecord(record) {
  const { version, card, answers } = record ?? {};
  return version === VERSION && TEXTS.every((field) => isText(card?.[field]))
    && isTable(card.choices) && isTable(card.homographs) && Number.isFinite(card.share)
    && Array.isArray(card.right) && card.right.every(isText) && Array.isArray(answers)
    && answers.every((each) => Number.isFinite(each?.[0]) && each[0] >= 0 && each[0] < LATEST_TIME && typeof each[1] === "boolean");
}

function parsed(text) {
  try {
    const record = JSON.parse(text);
    return isRecord(record) ? record : null;
  } catch {
    return null;
  }
}

export const record = (key) => parsed(get(CARD + key));
export const records = () => names().filter((name) => name.startsWith(CARD)).map((name) => parsed(get(name))).filter(Boolean);

// `edition` names the dictionary that the card came from.
export function merge({ card, answers = [], edition = setting.edition }) {
  const name = CARD + card.key;
  const [text, old] = [get(name), record(card.key)];
  // Damaged, or written by a later Genus: set aside, never overwritten.
  if (text && !old) set(`${PREFIX}unread:${Date.now()}:${card.key}`, text);
  const log = [...new Map([...old?.answers ?? [], ...answers])].sort(([a], [b]) => a - b);
  const keepsOld = old?.edition === setting.edition && (edition !== setting.edition || old.card.line.length > card.line.length);
  set(name, JSON.stringify({ version: VERSION, ...(keepsOld ? old : { card, edition }), answers: log }));
}

export const allSaved = () => !unsaved.size;
export const answered = (card, right, edition) => merge({ card, edition, answers: [[Date.now(), right]] });
export const preference = (name) => get(PREFIX + name) === "yes";
export const prefer = (name, on) => set(PREFIX + name, on ? "yes" : "no");

export function erase() {
  for (const name of names().filter((each) => each.startsWith(PREFIX))) stored((storage) => storage.removeItem(name));
  unsaved.clear();
}

// Say so before the first answer, not after it.
export const probe = () => stored((storage) => {
  storage.setItem(`${PREFIX}probe`, "1");
  storage.removeItem(`${PREFIX}probe`);
});
