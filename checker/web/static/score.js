// Scoring a game by taps, and entering it in the evening.

import { actions, button } from "./controls.js";
import { h } from "./dom.js";
import { enterGame } from "./entering.js";
import { BLANK, blankLike, isBlank, scoreForm } from "./form.js";
import { staleEvening } from "./past.js";
import { Asking } from "./python.js";
import { gamesWithoutStage, seatingPanels, tableChoices } from "./seating.js";
import { shareRuling } from "./share.js";
import { standingsNow } from "./standings.js";
import { change, currentTable, say, setCurrentTable, undoably } from "./state.js";
import { load } from "./store.js";
import { tableBar } from "./table.js";

/** @import {Form, Screen} from "./types.js" */

const asking = new Asking("rulings");

/** @param {Form} form */
const set = (form) => change("form", form);

/** @returns {Screen} */
export function scoreScreen() {
  const table = currentTable();
  const form = load("form", BLANK);
  const { fields, result, settled } = scoreForm({ table, setTable: setCurrentTable, form, set }, asking);
  const clear = () => set(blankLike(form));
  const buttons = actions(
    button("", say("start-over"), () => undoably(say("cleared"), clear)),
    button("", say("share"), () => settled && shareRuling(settled.ruling, settled.text), {
      disabled: !settled,
    }),
    button(
      ".primary.wide",
      say("add-to-evening"),
      () => settled && enterGame(settled.linesOf, clear, form.round),
      {
        disabled: !settled,
      },
    ),
  );
  const blank = isBlank(form);
  const evening = standingsNow().reply;
  return {
    body: [
      tableBar(table, setCurrentTable),
      blank && staleEvening(),
      blank && gamesWithoutStage(standingsNow()),
      blank && tableChoices(evening),
      ...fields,
      ...seatingPanels(evening, form, set),
    ],
    dock: h("div.stack", {}, result, !blank && buttons),
  };
}
