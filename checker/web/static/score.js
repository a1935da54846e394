// Scoring a game by taps, and entering it in the evening.

import { actions, button } from "./controls.js";
import { h } from "./dom.js";
import { openEvening } from "./evenings.js";
import { BLANK, blankLike, isBlank, scoreForm } from "./form.js";
import { addGames, eveningText } from "./games.js";
import { staleEvening } from "./past.js";
import { ask, Asking, messageOf } from "./python.js";
import { gamesWithoutStage, hasPlayed, seatingPanels, tableChoices } from "./seating.js";
import { shareRuling } from "./share.js";
import { standingsNow, standingsOf } from "./standings.js";
import { change, currentTable, say, setCurrentTable, tell, undoably } from "./state.js";
import { load } from "./store.js";
import { tableBar } from "./table.js";
import { nextRound } from "./tables.js";

/** @import {Form, Screen, Table} from "./types.js" */

const asking = new Asking("rulings");
let entering = false;

/** @param {Form} form */
const set = (form) => change("form", form);

/** @returns {Screen} */
export function scoreScreen() {
  const table = currentTable();
  const form = load("form", BLANK);
  const { fields, result, settled } = scoreForm({ table, setTable: setCurrentTable, form, set }, asking);
  const buttons = actions(
    button("", say("start-over"), () => undoably(say("cleared"), () => set(blankLike(form)))),
    button("", say("share"), () => settled && shareRuling(settled.ruling, settled.text), {
      disabled: !settled,
    }),
    button(".primary.wide", say("add-to-evening"), () => settled && enter(table, form, settled.linesOf), {
      disabled: !settled,
    }),
  );
  // The form goes by seats, so nobody changes seats once it is begun.
  const blank = isBlank(form);
  const evening = standingsNow().reply;
  return {
    body: [
      tableBar(table, setCurrentTable),
      blank && staleEvening(),
      blank && gamesWithoutStage(standingsNow()),
      blank && tableChoices(evening),
      ...fields,
      ...(blank ? seatingPanels(evening, form, set) : []),
    ],
    dock: h("div.stack", {}, result, !blank && buttons),
  };
}

/**
 * @param {Table} table
 * @param {Form} form
 * @param {(round: number) => string[]} linesOf
 */
async function enter(table, form, linesOf) {
  if (entering) return;
  entering = true;
  try {
    const [id, text] = [openEvening(), eveningText()];
    const evening = await standingsOf(text);
    const round = form.round ?? nextRound(table, evening);
    if (hasPlayed(table, evening, round)) {
      set({ ...form, round: undefined });
      throw new Error(say("round-taken", { round, next: nextRound(table, evening) }));
    }
    const { records } = await ask("rulings", linesOf(round).join("\n"));
    if (records.length !== 1) throw new Error(say("failed"));
    // Tabs share the form, so another may have entered this very game meanwhile.
    if (id !== openEvening() || text !== eveningText()) throw new Error(say("changed-meanwhile"));
    undoably(say("round-added", { round }), () => {
      addGames(records);
      set(blankLike(form));
    });
  } catch (error) {
    tell(messageOf(error));
  } finally {
    entering = false;
  }
}
