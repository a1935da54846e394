// Ruling on a dispute by taps: the moves so far, the ruling on them, and the keypad.

import { actions, button, unanswered } from "./controls.js";
import { h } from "./dom.js";
import { enterGame } from "./entering.js";
import { disputeLines, isWhole } from "./keypad.js";
import { keypad } from "./keys.js";
import { moveList } from "./moves.js";
import { Asking } from "./python.js";
import { ruledButton } from "./ruled.js";
import { otherFindings, verdict, working } from "./ruling.js";
import { shareRuling } from "./share.js";
import { currentTable, say, setCurrentTable, undoably } from "./state.js";
import { tableBar } from "./table.js";
import { current, EMPTY, set } from "./taps.js";

/** @import {Dispute, Move, Ruling} from "./ruling-types.js" */
/** @import {Screen, Table} from "./types.js" */

const asking = new Asking("rulings");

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
  const stepsOf = (/** @type {Move} */ move) =>
    ruling?.steps.filter((step) => step.line === lineOf.get(move)) ?? [];
  const answer = ruling ? [verdict(ruling), questionButtons(table, dispute, ruling)] : unanswered(asked);
  const share = () => ruling && shareRuling(ruling, fresh?.records[0] ?? text);
  return [
    moveList(table, dispute, stepsOf),
    h(
      "div",
      { id: "answer", role: "status", "aria-busy": asked.stale, "data-follow": asked.stale ? "" : text },
      answer,
    ),
    fresh && ruling && ruledButtons(dispute, game, ruling),
    ruling && skippedPlayers(ruling, dispute),
    ruling?.sheet && working(ruling.sheet),
    actions(
      button("", say("share-ruling"), share, { disabled: !fresh }),
      ruling?.sheet && totalsButton(fresh?.records[0]),
    ),
    wholeGameLink(table, dispute),
    ruling && otherFindings(ruling),
  ];
}

/**
 * Beside a foul, or the evidence of a thrown game.
 * @param {Dispute} dispute
 * @param {string[]} game
 * @param {Ruling} ruling
 */
function ruledButtons(dispute, game, ruling) {
  const given = ruling.presets?.given;
  if (!given && ruling.tone !== "foul" && !ruling.evidence.length) return null;
  const withdraw = () => undoably(say("ruled-withdrawn"), () => set({ ...dispute, ruled: undefined }));
  return actions(
    ruledButton(ruling, game, (line) => set({ ...dispute, ruled: { game: game.join("\n"), line } })),
    given && button("", say("ruled-withdraw"), withdraw),
  );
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

/** @param {string | undefined} record */
function totalsButton(record) {
  const [first, ...rest] = record?.split("\n") ?? [];
  const add = () =>
    enterGame(
      (round) => [first, `第${round}局`, ...rest],
      () => set(EMPTY),
    );
  return button(".primary", say("add-to-evening"), add, { disabled: !record });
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
