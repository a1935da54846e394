// What every screen shares: the language and its words, the table, the open pages and the passing notice.

import { games } from "./games.js";
import { load, save, undoable } from "./store.js";
import { currentTable, goToTable, peopleAt } from "./tables.js";

/** @import {Page, Setup, Table} from "./types.js" */

/** @type {Setup} */
export const setup = await (await fetch(new URL("setup.json", import.meta.url))).json();

export const lang = () => (load("lang", /** @type {string} */ ("zh")) === "en" ? "en" : "zh");
export const rooms = () => setup.languages[lang()].rooms;
export const groups = () => setup.languages[lang()].groups;

/** @param {Table} table */
export const roomOf = (table) => rooms().find((room) => room.id === table.room) ?? rooms()[0];

/**
 * @param {string} key of the catalogue's table `web`
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const text = setup.languages[lang()].words[key];
  if (text === undefined) throw new Error(`no words for ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} seat */
export const usualName = (seat) => say("names").split(" ")[seat];

export { currentTable };

/** @param {Table} table */
export function setCurrentTable(table) {
  goToTable(table);
  redraw();
}

/**
 * Names that nobody typed follow the language, until the standings have them.
 * @param {string} other
 */
export function setLanguage(other) {
  const table = currentTable();
  const untyped = games().length ? [] : table.players.map((_, seat) => usualName(seat));
  save("lang", other);
  const translated = (/** @type {string[]} */ names) =>
    names.map((name) => (untyped.includes(name) ? usualName(untyped.indexOf(name)) : name));
  setCurrentTable({ ...table, players: translated(table.players), people: translated(peopleAt(table)) });
}

export function redraw() {
  dispatchEvent(new Event("redraw"));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function change(key, value) {
  save(key, value);
  redraw();
}

/** Each of the browser's windows has its own. */
export let tab = load("tab", "dispute");

/** @param {string} name */
export const openTab = (name) => change("tab", (tab = name));

/** @type {Page[]} those that lie over the tab; the phone's own back button closes the last */
export const pages = [];

/** @param {Page} page */
export function openPage(page) {
  history.pushState(pages.push(page), "");
  redraw();
}

let closing = false;

/** A second tap before the page has closed would close the one below it too, or leave the site. */
export function closePage() {
  if (closing || !pages.length) return;
  closing = true;
  history.back();
}

history.replaceState(0, "");
addEventListener("popstate", (event) => {
  closing = false;
  for (const page of pages.splice(event.state ?? 0)) page.closed?.();
  redraw();
});

/** @type {{text: string, undo?: () => void, label: string} | null} */
export let notice = null;
let noticeTimer = 0;

/**
 * @param {string} text empty to take the notice away
 * @param {() => void} [undo]
 * @param {string} label of the button for `undo`
 */
export function tell(text, undo, label = say("undo")) {
  notice = text ? { text, undo, label } : null;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => tell(""), 8000);
  redraw();
}

/**
 * Does something to what is stored, and tells of it with a way back.
 * @param {string} text
 * @param {() => void} act
 */
export function undoably(text, act) {
  const undo = undoable(act);
  tell(text, () => tell(undo() ? "" : say("cannot-undo")));
}
