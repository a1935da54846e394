// The table's page: its room, players, base and house rules.

import { actions, button, choices, field, named, objection, panel, row, stepper } from "./controls.js";
import { h } from "./dom.js";
import { changedRules } from "./notation.js";
import { ask, Asking, messageOf } from "./python.js";
import { rulesCard, rulesTrouble, ruleSwitches } from "./rules.js";
import { standingsNow } from "./standings.js";
import { closePage, openPage, pages, redraw, roomOf, rooms, say, tell, usualName } from "./state.js";
import { allTables, peopleAt, roundUnderWay, stageOf } from "./tables.js";

/** @import {Room, Table} from "./types.js" */
/** @typedef {(table: Table) => void} SetTable */

const BASES = ["1", "2", "5", "10"];
const MOST_STAGES = 99;

/**
 * @param {string[]} players
 * @param {number} count
 */
const seated = (players, count) =>
  Array.from({ length: count }, (_, seat) => players[seat] ?? usualName(seat));

/**
 * House rules wait in their room until the table is back: the same one may mean something else in the next.
 * @param {Table} table
 * @param {Room} room
 * @returns {Table}
 */
function inRoom(table, room, seats = table.players.length) {
  const count = room.seats.includes(seats) ? seats : room.usualSeats;
  const { [room.id]: rules = {}, ...rulesElsewhere } = {
    ...table.rulesElsewhere,
    ...(table.room && { [table.room]: table.rules }),
  };
  return { ...table, room: room.id, players: seated(table.players, count), rules, rulesElsewhere };
}

/**
 * @param {Table} table
 * @param {SetTable} set
 */
export function roomPicker(table, set, hints = true, seats = table.players.length) {
  const buttons = rooms().map((room) =>
    button(
      ".room",
      [h("b", {}, room.name), hints && h("small", {}, room.hint)],
      () => set(inRoom(table, room, seats)),
      {
        "aria-pressed": room.id === table.room,
      },
    ),
  );
  return h("div.rooms", { role: "group", "aria-label": say("room") }, buttons);
}

/**
 * The line above a screen that says which rules apply, and leads to them.
 * @param {Table} table
 * @param {SetTable} set
 */
export function tableBar(table, set) {
  const room = roomOf(table);
  const changed = changedRules(table).length;
  const where = [
    table.stage && say("stage-named", { stage: table.stage }),
    table.name && say("table-named", { name: table.name }),
  ].filter(Boolean);
  const rules = changed ? say("rules-changed", { count: changed }) : !table.stage && say("table-hint");
  const label = [h("b", {}, room.name), h("small", {}, [...where, rules].filter(Boolean).join(" · "))];
  return h(
    "div.table-bar",
    {},
    button(".table", label, () => openTable(table, set), { "aria-description": say("table") }),
    button("", say("rules"), () => openRules(table, set)),
  );
}

/**
 * The table's house rules, above its room's rules card.
 * @param {Table} table
 * @param {SetTable} setTable
 */
function openRules(table, setTable) {
  const room = roomOf(table);
  const switches = ruleSwitches((rules) => setTable((table = { ...table, rules })));
  const draw = () => ({
    body: [...switches(table), rulesCard(table)],
    dock: rulesTrouble(table),
  });
  openPage({ title: room.name, draw });
}

/**
 * @param {Table} table
 * @param {SetTable} set
 */
export function baseChoices(table, set) {
  const bases = BASES.includes(table.base) ? BASES : [...BASES, table.base];
  return choices(say("base"), named(bases), table.base, (base) => set({ ...table, base }));
}

/**
 * @param {Table} table
 * @param {SetTable} set
 */
export function stageRow(table, set) {
  const choose = (/** @type {number} */ stage) => set({ ...table, stage: stage ? String(stage) : "" });
  const label = [say("stage-number"), !table.stage && h("small", {}, say("stage-hint"))];
  return row(
    label,
    stepper(say("stage-number"), stageOf(table), [0, MOST_STAGES], choose, table.stage || "–"),
  );
}

/** The evening's names, to pick rather than to spell anew. */
export function knownPlayers() {
  const evening = standingsNow().reply;
  const names = new Set([...(evening?.players ?? []), ...allTables(evening).flatMap(peopleAt)]);
  return h(
    "datalist",
    { id: "known-players" },
    [...names].map((value) => h("option", { value })),
  );
}

/**
 * Those who sat out stay, each between the same seats.
 * @param {Table} before
 * @param {string[]} players
 */
function peopleAfter(before, players) {
  const people = peopleAt(before).flatMap((name) => {
    const seat = before.players.indexOf(name);
    return seat >= 0 ? players.slice(seat, seat + 1) : players.includes(name) ? [] : [name];
  });
  return [...people, ...players.slice(before.players.length)];
}

/**
 * Nothing holds until Done, when Python has found the names and the base fit for the notation.
 * @param {Table} before
 * @param {SetTable} setTable
 * @param {boolean} isNew whether it is added to the evening's tables, and so has nobody seated yet
 */
export function openTable(before, setTable, isNew = false) {
  const checking = new Asking("seating");
  let table = before;
  let typedNames = before.players.map((name, seat) => (name === usualName(seat) ? "" : name));
  let seats = before.players.length; // as many as were last asked for, which another room may not seat
  let [refused, finishing, finished] = ["", false, false];

  /** @param {Partial<Table>} changes */
  function set(changes) {
    table = { ...table, ...changes };
    refused = "";
    redraw();
  }
  const switches = ruleSwitches((rules) => set({ rules }));
  const asTyped = () => ({
    ...table,
    players: table.players.map((_, seat) => typedNames[seat]?.trim() || usualName(seat)),
    base: table.base.trim() || "1",
  });
  /** @param {Table} each */
  const whatWasTyped = (each) => JSON.stringify([each.players.join("\n"), each.base, each.name]);
  /** A page that is still loading Python can change its room and its number of seats. */
  const needsChecking = () =>
    !BASES.includes(asTyped().base) ||
    whatWasTyped(asTyped()) !==
      whatWasTyped({ ...before, players: seated(before.players, table.players.length) });

  /** The table as it is to be kept. Fails with the objection to it. */
  async function checked() {
    const typed = asTyped();
    const reply = needsChecking() ? await ask("seating", typed.name, { ...typed, rules: {} }) : null;
    if (reply?.objection) throw new Error(reply.objection);
    const { name, base } = reply ?? typed;
    const evening = standingsNow().reply;
    const other = allTables(evening).find((each) => each.name === name);
    if (isNew && (other || !name)) throw new Error(say(name ? "table-taken" : "table-unnamed", { name }));
    if (isNew && typed.players.some((each, seat) => each === usualName(seat)))
      throw new Error(say("table-unseated"));
    const firstRound = other ? other.firstRound : roundUnderWay(typed.players, evening);
    const people = name === before.name || !before.name ? peopleAfter(before, typed.players) : undefined;
    return { ...typed, name, base, people, firstRound };
  }

  async function finish() {
    finishing = true;
    redraw();
    try {
      setTable(await checked());
      finished = true;
      if (pages.at(-1)?.draw === draw) closePage();
    } catch (error) {
      refused = messageOf(error);
      if (pages.at(-1)?.draw !== draw) tell(refused);
    }
    finishing = false;
    redraw();
  }

  function closed() {
    const gist = (/** @type {Table} */ each) => JSON.stringify({ ...each, rulesElsewhere: null });
    if (!finished && !finishing && gist(asTyped()) !== gist(before))
      tell(say("not-saved"), finish, say("save"));
  }

  const nameField = (/** @type {number} */ seat) =>
    field(
      say("seat", { number: seat + 1 }),
      typedNames[seat] ?? "",
      (name) => {
        typedNames = Object.assign([...typedNames], { [seat]: name });
        set({});
      },
      { placeholder: usualName(seat), maxlength: 40, list: "known-players" },
    );

  function draw() {
    const counts = roomOf(table).seats.map(
      (count) => /** @type {[number, string]} */ ([count, say("seats", { count })]),
    );
    const setCount = (/** @type {number} */ count) =>
      set({ players: seated(table.players, (seats = count)) });
    const setName = (/** @type {string} */ name) => set({ name: name.trimStart() });
    const room = panel(say("room"), roomPicker(table, set, false, seats));
    const players = panel(
      say("players"),
      choices(say("seat-count"), counts, table.players.length, setCount),
      h(
        "div.names",
        {},
        table.players.map((_, seat) => nameField(seat)),
      ),
      knownPlayers(),
      row(
        say("base"),
        field(say("base"), table.base, (base) => set({ base }), { inputmode: "decimal", placeholder: "1" }),
      ),
      row(
        say("table-name"),
        field(say("table-name"), table.name, setName, { maxlength: 12, placeholder: say("optional") }),
      ),
      stageRow(table, set),
    );
    const asked = needsChecking() ? checking.about(table.name, { ...asTyped(), rules: {} }) : null;
    const done = button(".primary", say(finishing ? "checking" : "done"), finish, { disabled: finishing });
    return {
      body: [players, room, ...switches(table)],
      dock: h("div", {}, objection(refused || asked?.reply?.objection), rulesTrouble(table), actions(done)),
    };
  }
  openPage({ title: say(isNew ? "add-table" : "table"), draw, closed });
}
