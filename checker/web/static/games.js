// The evening's games, as notation. Each has a key of its own, so that two tabs never overwrite each other's.

import { keysFrom, load, save } from "./store.js";

/** @typedef {{key: string, text: string, deleted: boolean}} Game */

// In one text, a later round inherits these lines from the game before it, unless it has its own.
const OWN_LINES = [
  { written: /^(规则|rules)[:：]/m, none: "规则：无" },
  { written: /^(省略|omit)[:：]/m, none: "省略：无" },
];

/**
 * Games that were stored without such a line get it as they are loaded.
 * @param {string} text
 */
function migrated(text) {
  const [room, ...rest] = text.split("\n");
  const missing = OWN_LINES.filter(({ written }) => !written.test(text)).map(({ none }) => none);
  return [room, ...missing, ...rest].join("\n");
}

/** @returns {Game[]} */
function all() {
  return keysFrom("game.").map((key) => {
    const { text, deleted } = { text: "", deleted: false, ...load(key, {}) };
    return { key, text: migrated(text), deleted };
  });
}

export const games = () => all().filter((game) => !game.deleted);
export const deletedGames = () => all().filter((game) => game.deleted);
export const eveningText = () =>
  games()
    .map((game) => `${game.text}\n`)
    .join("\n");

/** @param {number} line of `eveningText` */
export function gameAt(line) {
  let next = 1;
  return games().find((game) => (next += game.text.split("\n").length + 1) > line);
}

/** @param {Game} game */
export function keep({ key, text, deleted }) {
  save(key, { text, deleted });
}

/** @param {string[]} texts */
export function addGames(texts) {
  const latest = Number(all().at(-1)?.key.split(".")[1] ?? 0);
  const time = Math.max(Date.now(), latest + 1);
  const tab = Math.random().toString(36).slice(2, 8);
  const added = texts.map((text, place) => ({ key: `game.${time + place}.${tab}`, text, deleted: false }));
  added.forEach(keep);
  return added;
}

/**
 * @param {Game[]} some
 * @param {boolean} deleted
 */
export function setDeleted(some, deleted) {
  for (const game of some) keep({ ...game, deleted });
}

/** @param {Game[]} some */
export function forget(some) {
  for (const game of some) save(game.key, null);
}
