// The table: its room, players, base and house rules.

import { actions, button, choices, field, list, panel, row } from "./controls.js";
import { h } from "./dom.js";
import { eveningText } from "./games.js";
import { changedRules } from "./notation.js";
import { ask, Asking, messageOf } from "./python.js";
import { rulesTrouble, ruleSwitches } from "./rules.js";
import { closePage, openPage, pages, redraw, roomOf, rooms, say, usualName } from "./state.js";

/** @import {Room, Table} from "./types.js" */
/** @typedef {(table: Table) => void} SetTable */

const BASES = ["1", "2", "5", "10"];
const evening = new Asking("evening");

/**
 * @param {string[]} players
 * @param {number} count
 */
const seated = (players, count) =>
  Array.from({ length: count }, (_, seat) => players[seat] ?? usualName(seat));

/**
 * House rules stay behind with their room: the same one may mean something else in the next.
 * @param {Table} table
 * @param {Room} room
 * @returns {Table}
 */
function inRoom(table, room) {
  const count = room.seats.includes(table.players.length) ? table.players.length : room.usualSeats;
  const rules = room.id === table.room ? table.rules : {};
  return { ...table, room: room.id, players: seated(table.players, count), rules };
}

/**
 * @param {Table} table
 * @param {SetTable} set
 */
export function roomPicker(table, set, hints = true) {
  const buttons = rooms().map((room) =>
    button(
      ".room",
      [h("b", {}, room.name), hints && h("small", {}, room.hint)],
      () => set(inRoom(table, room)),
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
  const about = [
    table.name && say("table-named", { name: table.name }),
    changed ? say("rules-changed", { count: changed }) : say("table-hint"),
  ];
  const label = [h("b", {}, room.name), h("small", {}, about.filter(Boolean).join(" · "))];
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
    body: [...switches(table), panel(say("room-rules"), list(room.card))],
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
  return choices(
    say("base"),
    bases.map((base) => [base, base]),
    table.base,
    (base) => set({ ...table, base }),
  );
}

/** The evening's names, to pick rather than to spell anew. */
function knownPlayers() {
  const text = eveningText();
  const names = (text && evening.about(text).reply?.players) || [];
  return h(
    "datalist",
    { id: "known-players" },
    names.map((value) => h("option", { value })),
  );
}

/**
 * Every change holds at once, except that names wait until Python has found them fit for the notation.
 * @param {Table} table
 * @param {SetTable} setTable
 */
function openTable(table, setTable) {
  let typedNames = table.players.map((name, seat) => (name === usualName(seat) ? "" : name));
  let [base, objection, finishing] = [table.base, "", false];
  /** @param {Partial<Table>} changes */
  const set = (changes) => setTable((table = { ...table, ...changes }));
  const switches = ruleSwitches((rules) => set({ rules }));
  const names = () => table.players.map((_, seat) => typedNames[seat]?.trim() || usualName(seat));

  async function checkNames() {
    const players = names();
    const same = (/** @type {string[]} */ others) => others.join("\n") === players.join("\n");
    const known = same(table.players) || same(seated([], players.length));
    const found = known
      ? ""
      : await ask("names", players.join("\n")).then((reply) => reply.objection, messageOf);
    if (!same(names())) return;
    objection = found ?? "";
    set(objection ? {} : { players });
  }

  /** @param {Table} changed */
  function reseat(changed) {
    set(changed);
    checkNames();
  }

  const nameField = (/** @type {number} */ seat) =>
    field(
      say("seat", { number: seat + 1 }),
      typedNames[seat] ?? "",
      (name) => {
        typedNames = Object.assign([...typedNames], { [seat]: name });
        checkNames();
      },
      { placeholder: usualName(seat), maxlength: 40, list: "known-players" },
    );

  /** @param {string} text */
  function typeBase(text) {
    base = text;
    set({ base: text.replace(/[#＃;；]/g, "?").trim() || "1" });
  }

  async function finish() {
    finishing = true;
    redraw();
    await checkNames();
    finishing = false;
    if (!objection && pages.at(-1)?.draw === draw) closePage();
    redraw();
  }

  function draw() {
    const room = roomOf(table);
    const counts = room.seats.map(
      (count) => /** @type {[number, string]} */ ([count, say("seats", { count })]),
    );
    const setCount = (/** @type {number} */ count) =>
      reseat({ ...table, players: seated(table.players, count) });
    const setName = (/** @type {string} */ name) => set({ name: name.replace(/[#＃;；]/g, "").trimStart() });
    const body = [
      panel(say("room"), roomPicker(table, reseat, false)),
      panel(
        say("players"),
        choices(say("seat-count"), counts, table.players.length, setCount),
        h(
          "div.names",
          {},
          table.players.map((_, seat) => nameField(seat)),
        ),
        knownPlayers(),
        row(say("base"), field(say("base"), base, typeBase, { inputmode: "decimal", placeholder: "1" })),
        row(
          say("table-name"),
          field(say("table-name"), table.name, setName, { maxlength: 12, placeholder: say("optional") }),
        ),
      ),
      ...switches(table),
    ];
    const done = button(".primary", say(finishing ? "checking" : "done"), finish, { disabled: finishing });
    return {
      body,
      dock: h(
        "div",
        {},
        objection && h("p.trouble", { role: "alert" }, objection),
        rulesTrouble(table),
        actions(done),
      ),
    };
  }
  openPage({ title: say("table"), draw });
}
