// An evening's games, each as notation that needs no other.

import { about, begin, keyIn, openEvening } from "./evenings.js";
import { askWhetherLasting, keysFrom, lasting, load, save } from "./store.js";

/**
 * @typedef {object} Game
 * @property {string} key
 * @property {string} text
 * @property {boolean} deleted
 * @property {unknown} [source] what Python wants remembered of how it was pasted
 */

// In one text, a later round would inherit these from the game before it. An empty line says that it has none.
const LABELS = [
  { written: /^(轮次|stage)[:：]/m, none: "轮次：" },
  { written: /^(桌号|table)[:：]/m, none: "桌号：" },
];

/**
 * @param {string} key
 * @returns {Game | null}
 */
export function gameUnder(key) {
  const stored = load(key, /** @type {Omit<Game, "key"> | null} */ (null));
  return stored && { ...stored, key };
}

export const allGames = (evening = openEvening()) =>
  keysFrom(keyIn("game.", evening)).flatMap((key) => gameUnder(key) ?? []);
export const games = (evening = openEvening()) => allGames(evening).filter((game) => !game.deleted);
export const deletedGames = () => allGames().filter((game) => game.deleted);

/** @param {Game} game */
export const timeOf = (game) => Number(game.key.split(".")[3]);

/** The evening as one text, which is also its export; and the line at which each game's part ends. */
function written(evening = openEvening()) {
  const all = games(evening);
  const { title, date } = about(evening);
  const used = LABELS.filter(({ written }) => all.some((game) => written.test(game.text)));
  const lines = ["全场", ...(title.trim() ? [`赛事：${title.trim()}`] : []), `日期：${date}`, ""];
  const ends = all.map((game) => {
    const [first, ...rest] = game.text.split("\n");
    const missing = used.filter(({ written }) => !written.test(game.text)).map(({ none }) => none);
    return { game, line: lines.push(first, ...missing, ...rest, "") };
  });
  return { text: all.length ? lines.join("\n") : "", ends };
}

export const eveningText = (evening = openEvening()) => written(evening).text;

/** @param {number} line of `eveningText` */
export const gameAt = (line) => written().ends.find((end) => line <= end.line)?.game;

/** @param {Game} game */
export function keep({ key, ...stored }) {
  save(key, stored);
}

/**
 * @param {Omit<Game, "key">[]} added
 * @returns {Game[]}
 */
export function addToEvening(added, evening = openEvening()) {
  const last = allGames(evening).at(-1);
  const time = Math.max(Date.now(), last ? timeOf(last) + 1 : 0);
  const tab = Math.random().toString(36).slice(2, 8);
  const all = added.map((game, place) => ({ ...game, key: keyIn(`game.${time + place}.${tab}`, evening) }));
  begin(evening);
  all.forEach(keep);
  if (!last && !lasting) askWhetherLasting("persist");
  return all;
}

/** @param {string[]} texts */
export const addGames = (texts, evening = openEvening()) =>
  addToEvening(
    texts.map((text) => ({ text, deleted: false })),
    evening,
  );

/**
 * @param {Game[]} some
 * @param {boolean} deleted
 */
export function setDeleted(some, deleted) {
  for (const { key } of some) {
    const game = gameUnder(key); // as it is now, which another tab may have changed
    if (game) keep({ ...game, deleted });
  }
}

/** @param {Game[]} some */
export function forget(some) {
  for (const game of some) save(game.key, null);
}
