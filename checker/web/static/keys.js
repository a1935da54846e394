// The keys with which a dispute is tapped in.

import { actions, button, choices } from "./controls.js";
import { h } from "./dom.js";
import { faces } from "./moves.js";
import { offerAt } from "./offer.js";
import { redraw, roomOf, say, undoably } from "./state.js";
import { EMPTY, lastTurn, set } from "./taps.js";

/** @import {Dispute, Move, Verb} from "./ruling-types.js" */
/** @import {Table} from "./types.js" */

const MOST_CARDS = 28; // in one move: as many as any hand
let moreKeys = false;

/**
 * @param {Table} table
 * @param {Dispute} dispute
 */
export function keypad(table, dispute) {
  const { moves, seat, cards, showing } = dispute;
  // Only the last to play can have gone out, though the turn has moved on.
  const lastToPlay = moves.filter((move) => move.verb === "play").at(-1)?.seat ?? seat;
  const actor = (/** @type {Verb} */ verb) => (verb === "out" ? lastToPlay : seat);
  const room = roomOf(table);

  /** @param {Verb} verb */
  function add(verb) {
    /** @type {Move} */
    const move = { seat: actor(verb), verb, cards };
    // A hand as full as the deal can only be the one from before the plays.
    if (verb === "shows") move.besides = room.draws || cards.length < offerAt(table).dealt;
    const replaced = (/** @type {Move} */ each) =>
      verb === "shows" && each.verb === verb && each.seat === seat && each.besides;
    const all = [...moves.filter((each) => !replaced(each)), move];
    const last = lastTurn(all);
    moreKeys = false;
    set({
      ...dispute,
      moves: all,
      cards: [],
      showing: false,
      seat: last ? (last.seat + 1) % table.players.length : seat,
    });
  }

  function undo() {
    if (cards.length) set({ ...dispute, cards: cards.slice(0, -1) });
    else set({ ...dispute, moves: moves.slice(0, -1), seat: moves[moves.length - 1].seat });
  }

  function showMore() {
    moreKeys = !moreKeys;
    redraw();
  }

  /**
   * @param {Verb} verb
   * @param {boolean} takesCards
   */
  const verbKey = (verb, takesCards, classes = "") =>
    button(classes, say(`key-${verb}`, { name: table.players[actor(verb)] }), () => add(verb), {
      disabled: takesCards !== cards.length > 0,
    });
  const keys = offerAt(table).keys.map(({ card, label }) =>
    button(label.length > 2 ? ".key.long" : ".key", label, () =>
      set({ ...dispute, cards: [...cards, card].slice(0, MOST_CARDS) }),
    ),
  );
  const seats = table.players.map((name, each) => /** @type {[number, string]} */ ([each, name]));
  const prompt = h("span.prompt", {}, say(showing ? "tap-hand" : "tap-cards", { name: table.players[seat] }));
  return h(
    "div.keypad",
    {},
    h(
      "div.tray-row",
      {},
      button("", say("start-over"), () => undoably(say("cleared"), () => set(EMPTY)), {
        disabled: !moves.length,
      }),
      h("div.tray", { role: "status" }, cards.length ? faces(table, cards) : prompt),
      button(".more", say("more-keys"), showMore, { "aria-expanded": moreKeys }),
    ),
    (moreKeys || (showing && lastToPlay === seat)) &&
      actions(verbKey("oneLeft", false), verbKey("out", false), room.draws && verbKey("draws", true)),
    choices(
      say("whose-move"),
      seats,
      seat,
      (each) => set({ ...dispute, seat: each, showing: false }),
      ".seats",
    ),
    h(`div.keys${keys.length > 14 ? ".narrow" : ""}`, { role: "group", "aria-label": say("cards") }, keys),
    actions(
      button("", say("undo"), undo, { disabled: !cards.length && !moves.length }),
      verbKey("shows", true, showing ? ".primary" : ""),
      verbKey("pass", false),
      verbKey("play", true, showing ? "" : ".primary"),
    ),
  );
}
