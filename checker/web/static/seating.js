// Around the score form: the evening's tables, who sits out, and the number of the game.

import { button, choices, field, row, stepper, toggle } from "./controls.js";
import { h } from "./dom.js";
import { BLANK, blankLike, isBlank } from "./form.js";
import { gameAt, keep } from "./games.js";
import { inStage } from "./notation.js";
import { ask, messageOf } from "./python.js";
import { currentTable, redraw, roomOf, say, setCurrentTable, tell, undoably, usualName } from "./state.js";
import { load, save } from "./store.js";
import { knownPlayers, openTable, stageRow } from "./table.js";
import { allTables, gamesAt, nextRound, park, peopleAt } from "./tables.js";

/** @import {standingsNow} from "./standings.js" */
/** @import {Evening, Form, Table} from "./types.js" */

const MOST_ROUNDS = 999;
let newcomer = "";

/**
 * One tap takes the referee to another of the evening's tables.
 * @param {Evening | null} evening
 */
export function tableChoices(evening) {
  const [here, tables] = [currentTable(), allTables(evening)];
  if (tables.length < 2) return null;
  const options = tables.map(
    ({ name, players }) =>
      /** @type {[string, string]} */ ([name, name ? say("table-named", { name }) : players.join(" ")]),
  );
  function goTo(/** @type {string} */ name) {
    if (!here.name) park(here);
    setCurrentTable(tables.find((table) => table.name === name) ?? here);
  }
  return choices(say("tables"), options, here.name, goTo, ".tables");
}

/** @param {Evening | null} evening */
function addTable(evening) {
  const here = currentTable();
  // A lone table has needed no number. Once it has games, they would not follow it to one.
  const hasGames = evening?.tables.some((table) => !table.name);
  const left = here.name || hasGames ? here : { ...here, name: "1" };
  const numbers = [left, ...allTables(evening)].map((table) => Number(table.name) || 1);
  const table = {
    ...here,
    name: String(Math.max(...numbers) + 1),
    players: here.players.map((_, seat) => usualName(seat)),
    people: undefined,
  };
  function seat(/** @type {Table} */ seated) {
    park(left);
    setCurrentTable(seated);
  }
  openTable(table, seat, true);
}

/**
 * @param {Table} table
 * @param {string[]} people
 * @param {string[]} playing
 */
function seat(table, people, playing) {
  const { seats } = roomOf(table);
  if (playing.length > Math.max(...seats)) return tell(say("table-full"));
  if (playing.length < Math.min(...seats)) return tell(say("table-short"));
  const reseat = () =>
    setCurrentTable({ ...table, people, players: people.filter((name) => playing.includes(name)) });
  const form = load("form", BLANK);
  if (isBlank(form)) return reseat();
  // The form goes by seats.
  undoably(say("cleared"), () => {
    save("form", { ...blankLike(form), round: form.round });
    reseat();
  });
}

/**
 * @param {Table} table
 * @param {string} name
 */
function personRow(table, name) {
  const people = peopleAt(table);
  const others = table.players.filter((each) => each !== name);
  const plays = table.players.includes(name);
  const waiting = people.filter((each) => !table.players.includes(each));
  // The one who waits takes the seat, unless the table is still large enough without.
  const successor = waiting.length === 1 && others.length < roomOf(table).usualSeats ? waiting : [];
  const leave = () =>
    undoably(say("has-left", { name }), () =>
      setCurrentTable({ ...table, people: people.filter((each) => each !== name) }),
    );
  return h(
    "div.row",
    {},
    h("div.label", {}, name, !plays && h("small", {}, say("sits-out"))),
    !plays && button(".remove", "×", leave, { "aria-label": say("leaves", { name }) }),
    toggle(say("plays", { name }), plays, (on) =>
      seat(table, people, [...others, ...(on ? [name] : successor)]),
    ),
  );
}

/** Someone who comes late waits, since the game that is being scored may have begun without them. */
async function welcome() {
  const name = newcomer.trim();
  try {
    const table = currentTable();
    const people = [...peopleAt(table), name];
    const { objection } = await ask("seating", "", { ...table, rules: {}, base: "1", players: people });
    if (objection) throw new Error(objection);
    newcomer = "";
    const now = currentTable();
    setCurrentTable({ ...now, people: [...new Set([...peopleAt(now), name])] });
  } catch (error) {
    tell(messageOf(error));
  }
}

function newcomerRow() {
  const type = (/** @type {string} */ text) => {
    newcomer = text;
    redraw();
  };
  const attributes = { placeholder: say("newcomer"), maxlength: 40, list: "known-players" };
  return h(
    "div.row.saving",
    {},
    field(say("newcomer"), newcomer, type, attributes),
    knownPlayers(),
    button("", say("add-player"), welcome, { disabled: !newcomer.trim() }),
  );
}

/**
 * @param {number} round
 * @param {(round: number) => void} set
 */
export const roundRow = (round, set) =>
  row(say("round-number"), stepper(say("round-number"), round, [1, MOST_ROUNDS], set));

/**
 * Only a table without games: one that has played is part of the evening.
 * @param {Table} table
 * @param {Evening | null} evening
 */
function removeTableButton(table, evening) {
  const other = allTables(evening).find((each) => each.name !== table.name);
  if (!other || evening?.tables.some((each) => each.name === table.name)) return null;
  const remove = () => undoably(say("table-removed"), () => save("table", other));
  return button(".danger", say("remove-table"), remove);
}

/**
 * @param {Evening | null} evening
 * @param {Form} form
 * @param {(form: Form) => void} setForm
 */
export function seatingPanels(evening, form, setForm) {
  const table = currentTable();
  const people = peopleAt(table);
  const round = form.round ?? nextRound(table, evening);
  const stage = table.stage ? `${say("stage-named", { stage: table.stage })} · ` : "";
  return [
    h(
      "details.panel",
      { id: "people", open: people.length > table.players.length },
      h("summary", {}, say("people")),
      people.map((name) => personRow(table, name)),
      newcomerRow(),
    ),
    h(
      "details.panel",
      { id: "numbers" },
      h("summary", {}, stage + say("round-named", { round })),
      roundRow(round, (round) => setForm({ ...form, round })),
      stageRow(table, setCurrentTable),
    ),
    isBlank(form) &&
      h(
        "div.actions",
        {},
        button("", say("add-table"), () => addTable(evening)),
        removeTableButton(table, evening),
      ),
  ];
}

/**
 * A table seldom thinks of stages until the second begins.
 * @param {ReturnType<typeof standingsNow>} asked
 */
export function gamesWithoutStage({ reply, stale }) {
  const table = currentTable();
  const games = gamesAt({ ...table, stage: "" }, reply);
  if (stale || !table.stage || !games.length || gamesAt({ ...table, stage: "1" }, reply).length) return null;
  function label() {
    const stored = games.flatMap(({ line }) => gameAt(line) ?? []);
    undoably(say("amended"), () =>
      stored.forEach((game) => keep({ ...game, text: inStage(game.text, "1") })),
    );
  }
  const text = h("p", {}, say("without-stage", { count: games.length }));
  return h("div.trouble", {}, text, button(".once", say("in-first-stage"), label));
}
