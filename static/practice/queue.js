// What a sitting asks: the cards that are due, those that were added, then new nouns by frequency.

import { cardsFor, commonestCards, setting } from "./page.js";
import { dueRecords, learntRules } from "./schedule.js";
import { merge, preference, records } from "./store.js";

export const NEW_A_DAY = 10;
const PLURAL = 3;

// A new dictionary may have corrected a card. One that it has dropped stays as it was.
export async function refresh() {
  const old = records().filter(({ edition }) => edition !== setting.edition);
  const fresh = await cardsFor(old.map(({ card }) => card.line));
  old.forEach(({ card }, place) => merge({ card: { ...(fresh[place] ?? card), key: card.key } }));
}

export function due() {
  const all = records();
  return dueRecords(all, learntRules(all), Date.now());
}

export function newToday() {
  const midnight = new Date().setHours(0, 0, 0, 0);
  return records().filter(({ card, answers }) => answers[0]?.[0] >= midnight && card.gender in card.choices).length;
}

function pluralLine(card) {
  const fields = [...card.line.split("\t"), "", ""];
  return fields[PLURAL] ? null : Object.assign(fields, { [PLURAL]: "plural" }).join("\t");
}

async function withPlurals(cards) {
  const lines = preference("plurals") ? cards.map(pluralLine).filter(Boolean) : [];
  // A noun without a plural comes back as its usual card.
  const plurals = (await cardsFor(lines)).filter((card) => card && !Object.keys(card.choices).length);
  return [...cards, ...plurals].map((card) => ({ card, edition: setting.edition }));
}

export const added = (count) => records().filter(({ answers }) => !answers.length)
  .sort((a, b) => b.card.share - a.card.share).slice(0, count).map(({ card }) => card);

export async function newCards(count) {
  const found = added(count);
  const met = new Set(records().map(({ card }) => card.key));
  for (let page = 0; found.length < count; page++) {
    const cards = await commonestCards(page);
    if (!cards.length) break;
    found.push(...cards.filter(({ key }) => !met.has(key)).slice(0, count - found.length));
  }
  return withPlurals(found);
}
