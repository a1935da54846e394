// The keypad's taps as notation.

import { headers, shown } from "./notation.js";
import { offerAt } from "./offer.js";
import { roomOf } from "./state.js";

/** @import {Dispute, Move} from "./ruling-types.js" */
/** @import {Table} from "./types.js" */

const VERBS = { play: "", pass: "过", shows: "剩", draws: "摸", oneLeft: "报单", out: "出完" };
const POSITION = "残局";

/**
 * @param {Table} table
 * @param {Move} move
 */
function moveLine(table, { seat, verb, cards, more }) {
  const name = table.players[seat];
  // An announcement alone is only a claim; the referee who taps it has seen the card.
  if (verb === "oneLeft") return `${name}：${VERBS.shows}1张；${name}：${VERBS.oneLeft}`;
  if (more) return `${name}：${VERBS.shows} ${cards.length ? `${cards.join(" ")} …` : "?张"}`;
  return `${name}：${VERBS[verb]} ${verb === "shows" ? shown(cards) : cards.join(" ")}`.trim();
}

/**
 * @param {Move[]} moves
 * @param {Move} hand
 */
export const playsAfter = (moves, hand) =>
  moves.slice(moves.indexOf(hand)).some((move) => move.verb === "play" && move.seat === hand.seat);

/**
 * A hand is what is held besides the plays, so it stands after the last of them, whenever it was tapped.
 * It stands before the closing passes, since those may end the trick and bring a draw.
 * @param {Move[]} moves
 */
function inWrittenOrder(moves) {
  const hands = moves.filter((move) => move.verb === "shows" && (move.besides || !playsAfter(moves, move)));
  const others = moves.filter((move) => !hands.includes(move));
  const played = others.map((move) => move.verb === "play" || move.verb === "draws").lastIndexOf(true);
  const closing = others.findIndex((move, place) => place > played && move.verb === "pass");
  const end = closing < 0 ? others.length : closing;
  return [...others.slice(0, end), ...hands, ...others.slice(end)];
}

/**
 * Notation takes the one player without a hand to have gone out. Here only the referee says so.
 * @param {Table} table
 * @param {Move[]} moves
 * @returns {Move[]}
 */
function stillIn(table, moves) {
  const counted = (/** @type {number} */ seat) =>
    moves.some((move) => move.seat === seat && ["shows", "oneLeft"].includes(move.verb));
  const others = [...table.players.keys()].filter((seat) => !counted(seat));
  const isOver = moves.some((move) => move.verb === "out");
  return others.length === 1 && !isOver ? [{ seat: others[0], verb: "shows", cards: [], more: true }] : [];
}

/**
 * Unless the referee has said, it is a whole game once someone has played all that they were dealt.
 * @param {Table} table
 * @param {Dispute} dispute
 */
export function isWhole(table, { moves, whole }) {
  const played = (/** @type {number} */ seat) =>
    moves.flatMap((move) => (move.seat === seat && move.verb === "play" ? move.cards : [])).length;
  const playedOut = [...table.players.keys()].some((seat) => played(seat) === offerAt(table).dealt);
  return whole ?? (playedOut && !roomOf(table).draws);
}

/**
 * The lines, and the number of each move's.
 * @param {Table} table
 * @param {Dispute} dispute
 */
export function disputeLines(table, dispute) {
  const whole = isWhole(table, dispute);
  const head = headers(table).filter((line) => !whole || line !== POSITION);
  head.push(dispute.everyPass ? "省略：摸牌" : "省略：过牌，摸牌");
  const moves = [...inWrittenOrder(dispute.moves), ...(whole ? [] : stillIn(table, dispute.moves))];
  return {
    lines: [...head, ...moves.map((move) => moveLine(table, move))],
    lineOf: new Map(moves.map((move, place) => [move, head.length + place + 1])),
  };
}
