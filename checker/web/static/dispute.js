// Ruling on a dispute by taps: the moves so far, the ruling on them, and the keypad.

import { actions, button, choices, unanswered } from "./controls.js";
import { h } from "./dom.js";
import { addGames } from "./games.js";
import { disputeLines, isWhole, playsAfter } from "./keypad.js";
import { offerAt } from "./offer.js";
import { Asking } from "./python.js";
import { ruledButton } from "./ruled.js";
import { otherFindings, verdict, winAt, working } from "./ruling.js";
import { shareRuling } from "./share.js";
import { change, currentTable, redraw, roomOf, say, setCurrentTable, undoably } from "./state.js";
import { load } from "./store.js";
import { tableBar } from "./table.js";

/** @import {Dispute, Move, Ruling, Step, Verb} from "./ruling-types.js" */
/** @import {Screen, Table} from "./types.js" */

/** @type {Dispute} */
const EMPTY = { moves: [], seat: 0, cards: [], everyPass: false };
const MOST_CARDS = 28; // in one move: as many as any hand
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
  const { lines: game, lineOf } = disputeLines(table, dispute);
  const ruled = dispute.ruled?.game === game.join("\n") ? [dispute.ruled.line] : [];
  const text = [...game, ...ruled].join("\n");
  const asked = asking.about(text);
  const ruling = asked.reply?.games[0];
  const fresh = asked.stale ? undefined : asked.reply;
  const rows = dispute.moves.flatMap((move) => {
    const steps = ruling?.steps.filter((step) => step.line === lineOf.get(move)) ?? [];
    const own = steps.find((step) => !step.implied);
    const implied = steps.filter((step) => step.implied && step.passes);
    return [
      ...implied.map((step) => h(`li.implied${step.foul ? ".foul" : ""}`, {}, step.text)),
      moveRow(table, dispute, move, own),
    ];
  });
  const answer = ruling ? [verdict(ruling), questionButtons(table, dispute, ruling)] : unanswered(asked);

  const keepRuled = (/** @type {string} */ line) =>
    set({ ...dispute, ruled: { game: game.join("\n"), line } });
  const withdraw = () => undoably(say("ruled-withdrawn"), () => set({ ...dispute, ruled: undefined }));
  const atFault = ruling?.tone === "foul" || ruled.length > 0;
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
      fresh && ruling && atFault && ruledButton(ruling, game, keepRuled),
      ruled.length > 0 && button("", say("ruled-withdraw"), withdraw),
      button("", say("share-ruling"), () => ruling && shareRuling(ruling, fresh?.records[0] ?? text), {
        disabled: !fresh,
      }),
    ),
    ruling?.sheet && actions(totalsButton(fresh?.records ?? [])),
    wholeGameLink(table, dispute),
    ruling && otherFindings(ruling),
  ];
}

/**
 * They lead to the one step that would complete the ruling.
 * @param {Table} table
 * @param {Dispute} dispute
 * @param {Ruling} ruling
 */
function questionButtons(table, dispute, { question }) {
  if (!question || dispute.showing) return null;
  const { seat, mayBeOut } = question;
  const name = table.players[seat];
  const goOut = () => set({ ...dispute, moves: [...dispute.moves, { seat, verb: "out", cards: [] }] });
  return actions(
    mayBeOut && button("", say("holds-nothing", { name }), goOut),
    button(".primary", say("enter-hand", { name }), () =>
      set({ ...dispute, seat, cards: [], showing: true }),
    ),
  );
}

/** @param {string[]} records */
function totalsButton(records) {
  const add = () =>
    undoably(say("dispute-added"), () => {
      addGames(records);
      set(EMPTY);
    });
  return button(".primary.once", say("add-to-evening"), add, { disabled: !records.length });
}

/**
 * @param {Table} table
 * @param {Dispute} dispute
 */
function wholeGameLink(table, dispute) {
  const whole = isWhole(table, dispute);
  return button(".link", say(whole ? "from-mid-game" : "from-the-deal"), () =>
    set({ ...dispute, whole: !whole }),
  );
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

/** @param {Move[]} moves */
const lastTurn = (moves) => moves.filter((move) => move.verb === "play" || move.verb === "pass").at(-1);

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
