// The tables of an evening: the one where the referee stands, the others, and the round that each plays next.

import { about, keyIn, openEvening, setAbout } from "./evenings.js";
import { keysFrom, load, save } from "./store.js";

/** @import {Evening, Form, Table} from "./types.js" */

/** @type {Table} */
const NO_TABLE = { room: "", players: [], rules: {}, base: "1", name: "" };

/** The table at which the referee stands. */
export const currentTable = () => load("table", NO_TABLE);

/** @param {string} name */
const tableKey = (name) => keyIn(`table.${name}`);

/** @param {Table} table */
export const park = (table) => save(tableKey(table.name), table);

/** @param {string} name */
export const removeTable = (name) => save(tableKey(name), null);

/**
 * A numbered table that the referee leaves stays as it is seated.
 * @param {Table} table
 */
export function goToTable(table) {
  const left = currentTable();
  if (left.name && left.name !== table.name) park(left);
  if (left.name !== table.name || stageOf(left) !== stageOf(table)) forgetChosenRound();
  if (load(tableKey(table.name), null)) removeTable(table.name);
  save("table", table);
}

/** A number that was chosen for the next game holds only where it was chosen. */
export function forgetChosenRound() {
  const form = load("form", /** @type {Form | null} */ (null));
  if (form?.round) save("form", { ...form, round: undefined });
}

const parked = () => keysFrom(tableKey("")).map((key) => load(key, NO_TABLE));

/** @param {Table} table */
export const stageOf = (table) => Number(table.stage) || 0;

/**
 * Each as it was seated here; or as it last played, where only its games tell of it or of its stage.
 * @param {Evening | null} evening
 */
export function allTables(evening) {
  const here = currentTable();
  /** @type {Map<string, Table>} */
  const tables = new Map();
  for (const table of evening?.tables ?? []) {
    tables.set(table.name, table.room ? table : { ...here, ...table, room: here.room, people: undefined });
  }
  for (const table of parked()) {
    if (stageOf(table) >= stageOf(tables.get(table.name) ?? table)) tables.set(table.name, table);
  }
  tables.set(here.name, here);
  return [...tables.values()].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** @param {(table: Table) => Table} changed */
export function changeEveryTable(changed) {
  parked().map(changed).forEach(park);
  save("table", changed(currentTable()));
}

/**
 * Everyone who belongs to a table, in the order of their seats, with those who sit out.
 * @param {Table} table
 */
export function peopleAt({ players, people = [] }) {
  const playing = people.filter((name) => players.includes(name));
  if (playing.join("\n") === players.join("\n")) return people;
  return [...players, ...people.filter((name) => !players.includes(name))];
}

/**
 * @param {Table} table
 * @param {Evening | null} evening
 */
export function gamesAt(table, evening) {
  return (evening?.games ?? []).filter(
    (game) => game.table === table.name && game.stage === (table.stage ?? "") && game.today,
  );
}

/**
 * @param {Table} table
 * @param {Evening | null} evening
 */
export function nextRound(table, evening) {
  const last = Math.max(0, ...gamesAt(table, evening).map((game) => game.round ?? 0));
  return last ? last + 1 : (!table.stage && table.firstRound) || 1;
}

/**
 * The round that a table opened now would join. In a stage, each table counts its own games from 1.
 * @param {string[]} players
 * @param {Evening | null} evening
 */
export function roundUnderWay(players, evening) {
  const games = (evening?.games ?? []).filter((game) => game.today && !game.stage);
  const latest = Math.max(1, ...games.map((game) => game.round ?? 0));
  const gamesIn = (/** @type {number} */ round) => games.filter((game) => game.round === round);
  // After one round, the other tables are more likely still to report it than to have come late.
  const isOver = latest > 1 && gamesIn(latest).length >= gamesIn(latest - 1).length;
  const havePlayed = gamesIn(latest).some(({ scores }) => scores.some(({ name }) => players.includes(name)));
  return isOver || havePlayed ? latest + 1 : latest;
}

/**
 * The evening that is left remembers where the referee stood. A new one starts with the same players.
 * @param {string} evening
 */
export function goToEvening(evening) {
  const table = currentTable();
  setAbout({ table }, openEvening());
  save("open", evening);
  forgetChosenRound();
  const last = about(evening).table;
  save("table", last?.room ? last : { ...table, stage: table.stage && "1", firstRound: undefined });
}
