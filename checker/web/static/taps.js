// The dispute that is being tapped in, as it is kept.

import { change } from "./state.js";
import { load } from "./store.js";

/** @import {Dispute, Move} from "./ruling-types.js" */
/** @import {Table} from "./types.js" */

/** @type {Dispute} */
export const EMPTY = { moves: [], seat: 0, cards: [], everyPass: false };

/** @param {Table} table */
export function current(table) {
  const dispute = load("dispute", EMPTY);
  const seats = table.players.length;
  return { ...dispute, seat: dispute.seat % seats, moves: dispute.moves.filter((move) => move.seat < seats) };
}

/** @param {Dispute} dispute */
export const set = (dispute) => change("dispute", dispute);

/** @param {Move[]} moves */
export const lastTurn = (moves) =>
  moves.filter((move) => move.verb === "play" || move.verb === "pass").at(-1);
