// The list of a dispute's moves.

import { button, choices } from "./controls.js";
import { h } from "./dom.js";
import { playsAfter } from "./keypad.js";
import { offerAt } from "./offer.js";
import { winAt } from "./ruling.js";
import { say, undoably } from "./state.js";
import { lastTurn, set } from "./taps.js";

/** @import {Dispute, Move, Step} from "./ruling-types.js" */
/** @import {Table} from "./types.js" */

/**
 * Each move as it was tapped, after the passes that it implies.
 * @param {Table} table
 * @param {Dispute} dispute
 * @param {(move: Move) => Step[]} stepsOf
 */
export function moveList(table, dispute, stepsOf) {
  const rows = dispute.moves.flatMap((move) => {
    const own = stepsOf(move).find((step) => !step.implied);
    const implied = stepsOf(move).filter((step) => step.implied && step.passes);
    return [
      ...implied.map((step) => h(`li.implied${step.foul ? ".foul" : ""}`, {}, step.text)),
      moveRow(table, dispute, move, own),
    ];
  });
  return h("ol.moves", { "aria-label": say("moves") }, rows);
}

/**
 * @param {Table} table
 * @param {string[]} cards
 */
export function faces(table, cards) {
  const label = (/** @type {string} */ card) =>
    offerAt(table).keys.find((key) => key.card === card)?.label ?? card;
  return cards.map((card) => h("span.card", {}, label(card)));
}

/**
 * @param {Table} table
 * @param {Dispute} dispute
 * @param {Move} move
 * @param {Step | undefined} step
 */
function moveRow(table, dispute, move, step) {
  const name = table.players[move.seat];
  function remove() {
    const moves = dispute.moves.filter((each) => each !== move);
    const seat = move === lastTurn(dispute.moves) ? move.seat : dispute.seat;
    undoably(say("move-removed"), () => set({ ...dispute, moves, seat }));
  }
  const notes = [step?.foul && `✗ ${say("tone-foul")}`, step?.meaning, step?.outcome];
  return h(
    `li${step?.foul ? ".foul" : ""}`,
    {},
    h("b.who", {}, name),
    h(
      "div.what",
      {},
      move.verb !== "play" && h("span", {}, say(`verb-${move.verb}`)),
      faces(table, move.cards),
      h("small", {}, notes.filter(Boolean).join(" · ")),
      move.verb === "shows" && handChoices(name, dispute, move),
      winAt(step),
    ),
    button(".remove", "×", remove, { "aria-label": say("remove-move", { name }) }),
  );
}

/**
 * Whether these cards are all of the hand, and whether the player's later plays came out of them.
 * @param {string} name
 * @param {Dispute} dispute
 * @param {Move} hand
 */
function handChoices(name, dispute, hand) {
  /** @param {Partial<Move>} changes */
  const amend = (changes) =>
    set({ ...dispute, moves: dispute.moves.map((each) => (each === hand ? { ...hand, ...changes } : each)) });
  /** @type {[boolean, string][]} */
  const options = [
    [false, say("hand-is-all")],
    [true, say("hand-has-more")],
  ];
  return h(
    "div.hand",
    {},
    choices(say("hand-of", { name }), options, Boolean(hand.more), (more) => amend({ more })),
    playsAfter(dispute.moves, hand) &&
      button(".chip", say("hand-includes"), () => amend({ besides: !hand.besides }), {
        "aria-pressed": !hand.besides,
      }),
  );
}
