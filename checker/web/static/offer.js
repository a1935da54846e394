// The keypad and the questions of a table. Those of a room's own rules come with the page; Python has the others.

import { settings } from "./notation.js";
import { Asking } from "./python.js";
import { roomOf } from "./state.js";

/** @import {Offer, Table} from "./types.js" */

const asking = new Asking("table");

/**
 * Until Python has answered, the offer is that of the room's own rules, and is not `sure`.
 * @param {Table} table
 * @returns {Offer & {sure: boolean, problem: string, retry: () => void}}
 */
export function offerAt(table) {
  const seats = table.players.length;
  const usual = roomOf(table).offers[seats] ?? Object.values(roomOf(table).offers)[0];
  const rules = settings(table);
  if (!rules.length) return { ...usual, sure: true, problem: "", retry() {} };
  const { reply, stale, problem, retry } = asking.about([...rules, `seats=${seats}`].join(), {
    ...table,
    rules: {},
  });
  return reply && !stale
    ? { ...reply, sure: true, problem, retry }
    : { ...usual, sure: false, problem, retry };
}
