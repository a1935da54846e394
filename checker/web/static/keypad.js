// The keypad's taps as notation.

import { headers, shown } from "./notation.js";

/** @import {Dispute, Move} from "./ruling-types.js" */
/** @import {Table} from "./types.js" */

const VERBS = { play: "", pass: "过", shows: "剩", draws: "摸", oneLeft: "报单", out: "出完" };

/**
 * @param {Table} table
 * @param {Move} move
 */
function moveLine(table, { seat, verb, cards }) {
  const written = verb === "shows" ? shown(cards) : cards.join(" ");
  const name = table.players[seat];
  // An announcement alone is only a claim; the referee who taps it has seen the card.
  if (verb === "oneLeft") return `${name}：${VERBS.shows}1张；${name}：${VERBS.oneLeft}`;
  return `${name}：${VERBS[verb]} ${written}`.trim();
}

/**
 * The moves come last, one to a line.
 * @param {Table} table
 * @param {Dispute} dispute
 */
export function disputeLines(table, dispute) {
  const omitted = dispute.everyPass ? "省略：摸牌" : "省略：过牌，摸牌";
  return [...headers(table), omitted, ...dispute.moves.map((move) => moveLine(table, move))];
}
