// The evenings that this browser keeps, of which one is open.
//
// Whatever two tabs could change at once has a key of its own, so that neither overwrites the other:
//   open                            the id of the open evening
//   evening.ID.about                its title, its date, and the mark of its messages
//   evening.ID.game.TIME.RANDOM     a game (games.js)
//   evening.ID.table.NAME           a table where the referee does not stand (tables.js)
//   evening.ID.alias.NAME           what a player was renamed to

import { keysFrom, load, save } from "./store.js";

/** @import {About} from "./types.js" */

const MARK_LETTERS = "BCDEFGHLMNPRSUVWXYZ"; // none that is a card, or looks like a digit

export const openEvening = () => load("open", "0");

/** @param {string} rest */
export const keyIn = (rest, evening = openEvening()) => `evening.${evening}.${rest}`;

/** As in 2026-12-29 21:05:33, by this phone's clock. */
export const timeText = (time = Date.now()) => new Date(time).toLocaleString("sv");

export const dateText = (time = Date.now()) => timeText(time).slice(0, 10);

/**
 * An evening is today's until it has begun.
 * @returns {About}
 */
export const about = (evening = openEvening()) => ({
  title: "",
  date: dateText(),
  mark: "",
  ...load(keyIn("about", evening), {}),
});

/** @param {Partial<About>} changes */
export function setAbout(changes, evening = openEvening()) {
  save(keyIn("about", evening), { ...load(keyIn("about", evening), {}), ...changes });
}

/** Fixes its date, and the mark by which an organiser's page tells this phone's messages from others. */
export function begin(evening = openEvening(), date = about(evening).date) {
  const letter = () => MARK_LETTERS[Math.floor(Math.random() * MARK_LETTERS.length)];
  if (!about(evening).mark) setAbout({ date, mark: Array.from({ length: 5 }, letter).join("") }, evening);
}

/** Those with a game, a table or a title, the latest first. */
export function allEvenings() {
  const parts = keysFrom("evening.").map((key) => key.split("."));
  const ids = new Set(
    parts.filter(([, id, kind]) => kind !== "about" || about(id).title).map(([, id]) => id),
  );
  const all = [...ids].map((id) => ({ id, ...about(id) }));
  return all.sort((a, b) => b.date.localeCompare(a.date) || Number(b.id) - Number(a.id));
}

export function newEveningId() {
  return String(Math.max(Date.now(), ...allEvenings().map(({ id }) => Number(id) + 1)));
}

/** @param {string} evening */
export function forgetEvening(evening) {
  for (const key of keysFrom(keyIn("", evening))) save(key, null);
}

/** @returns {Record<string, string>} each old name, with the name that it has now */
export function aliases(evening = openEvening()) {
  const start = keyIn("alias.", evening);
  return Object.fromEntries(keysFrom(start).map((key) => [key.slice(start.length), load(key, "")]));
}

/**
 * @param {string} old
 * @param {string | null} name null to let the old name stand for a player of its own again
 */
export const setAlias = (old, name, evening = openEvening()) => save(keyIn(`alias.${old}`, evening), name);
