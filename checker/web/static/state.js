// What every screen shares: the language and its words, the table, the open pages and the passing notice.

import { games } from "./games.js";
import { load, save } from "./store.js";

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

/** @type {Table} */
const NO_TABLE = { room: "", players: [], rules: {}, base: "1", name: "" };

/** The table at which the referee stands. */
export const currentTable = () => load("table", NO_TABLE);

/** @param {Table} table */
export const setCurrentTable = (table) => change("table", table);

/**
 * Names that nobody typed follow the language, until the standings have them.
 * @param {string} other
 */
export function setLanguage(other) {
  const table = currentTable();
  const untyped = table.players.map((name, seat) => name === usualName(seat) && !games().length);
  save("lang", other);
  setCurrentTable({
    ...table,
    players: table.players.map((name, seat) => (untyped[seat] ? usualName(seat) : name)),
  });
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

export const closePage = () => history.back();

history.replaceState(0, "");
addEventListener("popstate", (event) => {
  pages.splice(event.state ?? 0);
  redraw();
});

/** @type {{text: string, undo?: () => void} | null} */
export let notice = null;
let noticeTimer = 0;

/**
 * @param {string} text empty to take the notice away
 * @param {() => void} [undo]
 */
export function tell(text, undo) {
  notice = text ? { text, undo } : null;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => tell(""), 8000);
  redraw();
}
