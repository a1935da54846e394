// Ruling on a dispute by taps: the moves so far, the ruling on them, and the keypad.

import { actions, button, choices, unanswered } from "./controls.js";
import { h } from "./dom.js";
import { disputeLines } from "./keypad.js";
import { offerAt } from "./offer.js";
import { Asking } from "./python.js";
import { otherFindings, verdict, working } from "./ruling.js";
import { shareRuling } from "./share.js";
import { change, currentTable, redraw, roomOf, say, setCurrentTable, tell } from "./state.js";
import { load } from "./store.js";
import { tableBar } from "./table.js";

/** @import {Dispute, Move, Ruling, Step, Verb} from "./ruling-types.js" */
/** @import {Screen, Table} from "./types.js" */

/** @type {Dispute} */
const EMPTY = { moves: [], seat: 0, cards: [], everyPass: false };
const MOST_CARDS = 20; // in one move: more than any hand
const asking = new Asking("rulings");
let moreKeys = false;

/** @param {Table} table */
function current(table) {
  const dispute = load("dispute", EMPTY);
  const seats = table.players.length;
  return { ...dispute, seat: dispute.seat % seats, moves: dispute.moves.filter((move) => move.seat < seats) };
}

/** @param {Dispute} dispute */
const set = (dispute) => change("dispute", dispute);

/**
 * @param {Dispute} before
 * @param {Dispute} after
 * @param {string} what
 */
function setUndoably(before, after, what) {
  set(after);
  tell(what, () => set(before));
}

/** @returns {Screen} */
export function disputeScreen() {
  const table = currentTable();
  const dispute = current(table);
  const parts = dispute.moves.length ? judged(table, dispute) : [howTo()];
  if (!dispute.moves.length) asking.forget();
  return { body: [tableBar(table, setCurrentTable), ...parts], dock: keypad(table, dispute) };
}

function howTo() {
  return h(
    "ol.how-to",
    {},
    ["how-1", "how-2", "how-3"].map((key) => h("li", {}, say(key))),
  );
}

/**
 * @param {Table} table
 * @param {Dispute} dispute
 */
function judged(table, dispute) {
  const lines = disputeLines(table, dispute);
  const text = lines.join("\n");
  const asked = asking.about(text);
  const ruling = asked.reply?.games[0];
  const firstLine = lines.length - dispute.moves.length + 1;
  const rows = dispute.moves.flatMap((move, place) => {
    const steps = ruling?.steps.filter((step) => step.line === firstLine + place) ?? [];
    const remove = () =>
      setUndoably(
        dispute,
        { ...dispute, moves: dispute.moves.filter((each) => each !== move) },
        say("move-removed"),
      );
    return [
      ...steps.filter((step) => step.implied && step.passes).map((step) => h("li.implied", {}, step.text)),
      moveRow(
        table,
        move,
        steps.find((step) => !step.implied),
        remove,
      ),
    ];
  });
  const answer = ruling ? [verdict(ruling), handWanted(table, dispute, ruling.whose)] : unanswered(asked);
  return [
    h("ol.moves", { "aria-label": say("moves") }, rows),
    h(
      "div",
      { id: "answer", role: "status", "aria-busy": asked.stale, "data-follow": asked.stale ? "" : text },
      answer,
    ),
    ruling && skippedPlayers(ruling, dispute),
    ruling?.sheet && working(ruling.sheet),
    actions(
      button("", say("share-ruling"), () => ruling && shareRuling(ruling, asked.reply?.records[0] ?? text), {
        disabled: !ruling || asked.stale,
      }),
    ),
    ruling && otherFindings(ruling),
  ];
}

/**
 * Leads to the one step that would decide an open ruling.
 * @param {Table} table
 * @param {Dispute} dispute
 * @param {number | null} seat
 */
function handWanted(table, dispute, seat) {
  if (seat === null || dispute.showing) return null;
  const label = say("enter-hand", { name: table.players[seat] });
  return actions(button(".primary", label, () => set({ ...dispute, seat, cards: [], showing: true })));
}

/**
 * A player who was not tapped is taken to have passed, unless the dispute is about just that.
 * @param {Ruling} ruling
 * @param {Dispute} dispute
 */
function skippedPlayers(ruling, dispute) {
  const { everyPass } = dispute;
  if (!everyPass && !ruling.steps.some((step) => step.implied && step.passes)) return null;
  return button(".link", say(everyPass ? "assume-passes" : "nobody-passed"), () =>
    set({ ...dispute, everyPass: !everyPass }),
  );
}

/**
 * @param {Table} table
 * @param {string[]} cards
 */
function faces(table, cards) {
  const label = (/** @type {string} */ card) =>
    offerAt(table).keys.find((key) => key.card === card)?.label ?? card;
  return cards.map((card) => h("span.card", {}, label(card)));
}

/**
 * @param {Table} table
 * @param {Move} move
 * @param {Step | undefined} step
 * @param {() => void} remove
 */
function moveRow(table, move, step, remove) {
  const name = table.players[move.seat];
  return h(
    `li${step?.foul ? ".foul" : ""}`,
    {},
    h("b.who", {}, name),
    h(
      "div.what",
      {},
      move.verb !== "play" && h("span", {}, say(`verb-${move.verb}`)),
      faces(table, move.cards),
      h(
        "small",
        {},
        [step?.foul && `✗ ${say("tone-foul")}`, step?.meaning, step?.outcome].filter(Boolean).join(" · "),
      ),
    ),
    button(".remove", "×", remove, { "aria-label": say("remove-move", { name }) }),
  );
}

/**
 * @param {Table} table
 * @param {Dispute} dispute
 */
function keypad(table, dispute) {
  const { moves, seat, cards, showing } = dispute;
  // Only the last to play can have gone out, though the turn has moved on.
  const lastToPlay = moves.filter((move) => move.verb === "play").at(-1)?.seat ?? seat;
  const actor = (/** @type {Verb} */ verb) => (verb === "out" ? lastToPlay : seat);
  const room = roomOf(table);

  /** @param {Verb} verb */
  function add(verb) {
    const all = [...moves, { seat: actor(verb), verb, cards }];
    const last = all.filter((move) => move.verb === "play" || move.verb === "pass").at(-1);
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
      button("", say("start-over"), () => setUndoably(dispute, EMPTY, say("cleared")), {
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
