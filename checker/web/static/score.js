// Scoring a game by taps, and entering it in the evening.

import { actions, button, choices } from "./controls.js";
import { h } from "./dom.js";
import { BLANK, scoreForm } from "./form.js";
import { addGames, eveningText, forget } from "./games.js";
import { scoreLines } from "./notation.js";
import { ask, Asking, messageOf } from "./python.js";
import { shareRuling } from "./share.js";
import { change, currentTable, say, setCurrentTable, tell } from "./state.js";
import { load } from "./store.js";
import { tableBar } from "./table.js";

/** @import {Form, Offer, Screen, Table} from "./types.js" */

const asking = new Asking("rulings");
const evening = new Asking("evening");
let entering = false;

/** @param {Form} form */
const set = (form) => change("form", form);

/** @returns {Screen} */
export function scoreScreen() {
  const table = currentTable();
  const form = load("form", BLANK);
  const { fields, result, settled } = scoreForm({ table, setTable: setCurrentTable, form, set }, asking);

  function clear() {
    set(BLANK);
    tell(say("cleared"), () => set(form));
  }

  const buttons = actions(
    button("", say("start-over"), clear),
    button("", say("share"), () => settled && shareRuling(settled.ruling, settled.text), {
      disabled: !settled,
    }),
    button(".primary.wide", say("add-to-evening"), () => settled && enter(table, settled.offer, form), {
      disabled: !settled,
    }),
  );
  return {
    body: [tableBar(table, setCurrentTable), form.winner === null && otherTables(table), ...fields],
    dock: h("div.stack", {}, result, form.winner !== null && buttons),
  };
}

/**
 * One tap takes the referee to another of the evening's tables.
 * @param {Table} here
 */
function otherTables(here) {
  const text = eveningText();
  const tables = (text && evening.about(text).reply?.tables.map((each) => each.table)) || [];
  if (tables.every((table) => table.name === here.name)) return null;
  const options = tables.map(
    (table) =>
      /** @type {[Table, string]} */ ([
        table,
        table.name ? say("table-named", { name: table.name }) : table.players.join(" "),
      ]),
  );
  const chosen = tables.find((table) => table.name === here.name) ?? null;
  return choices(say("tables"), options, chosen, setCurrentTable, ".tables");
}

/**
 * @param {Table} table
 * @param {Offer} offer
 * @param {Form} form
 */
async function enter(table, offer, form) {
  if (entering) return;
  entering = true;
  try {
    const text = eveningText();
    const tables = text ? (await ask("evening", text)).tables : [];
    const round = tables.find((each) => each.table.name === table.name.trim())?.next ?? 1;
    const { records } = await ask("rulings", scoreLines(table, offer, form, round).join("\n"));
    if (records.length !== 1) throw new Error(say("failed"));
    const added = addGames(records);
    set(BLANK);
    tell(say("round-added", { round }), () => {
      forget(added);
      set(form);
    });
  } catch (error) {
    tell(messageOf(error));
  } finally {
    entering = false;
  }
}
