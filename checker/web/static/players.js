// What concerns a player throughout the evening: another name, or a fine outside any game.

import { button, choices, field, named, panel, row } from "./controls.js";
import { h } from "./dom.js";
import { aliases, openEvening, setAlias } from "./evenings.js";
import { addGames, allGames, keep } from "./games.js";
import { fineLines } from "./notation.js";
import { openPenalty } from "./penalty.js";
import { ask } from "./python.js";
import { recordOf, saveButton } from "./saving.js";
import { standingsNow } from "./standings.js";
import { openPage, redraw, say, undoably, usualName } from "./state.js";
import { knownPlayers } from "./table.js";
import { allTables, changeEveryTable, peopleAt, stageOf } from "./tables.js";

/** Those in the standings, and those who are seated but have not played yet. */
function everyone() {
  const evening = standingsNow().reply;
  const seated = allTables(evening).flatMap((table) =>
    peopleAt(table).filter((name, seat) => !evening || name !== usualName(seat)),
  );
  return [...new Set([...(evening?.players ?? []), ...seated])];
}

export function openFine() {
  const evening = openEvening();
  const stage = Math.max(...allTables(standingsNow().reply).map(stageOf));
  openPenalty(everyone, async (line, name) => {
    const record = await recordOf(fineLines(line, stage ? String(stage) : ""));
    undoably(say("fined", { name }), () => addGames([record], evening));
  });
}

/**
 * In every game, the deleted ones too; at every table; and in games that are pasted later.
 * @param {string} old
 * @param {string} name
 */
async function rename(old, name) {
  const games = allGames();
  const { texts } = await ask("rename", name, undefined, { old, kept: games });
  if (JSON.stringify(games) !== JSON.stringify(allGames())) throw new Error(say("changed-meanwhile"));
  if (allTables(null).some((table) => [old, name].every((each) => table.players.includes(each)))) {
    throw new Error(say("two-people", { old, name }));
  }
  const renamed = (/** @type {string[]} */ names) => [
    ...new Set(names.map((each) => (each === old ? name : each))),
  ];
  undoably(say("renamed", { old, name }), () => {
    games.forEach((game, place) => texts[place] !== game.text && keep({ ...game, text: texts[place] }));
    changeEveryTable((table) => ({
      ...table,
      players: renamed(table.players),
      people: renamed(peopleAt(table)),
    }));
    for (const [earlier, later] of Object.entries(aliases())) if (later === old) setAlias(earlier, name);
    setAlias(old, name);
    setAlias(name, null);
  });
}

function aliasRows() {
  const rows = Object.entries(aliases()).map(([old, name]) => {
    const forget = () => undoably(say("alias-removed", { old }), () => setAlias(old, null));
    return row(
      `${old} → ${name}`,
      button(".remove", "×", forget, { "aria-label": say("remove-alias", { old }) }),
    );
  });
  return rows.length > 0 && panel(say("aliases"), h("small", {}, say("aliases-hint")), rows);
}

export function openRename() {
  const names = { old: "", name: "" };
  const set = (/** @type {keyof names} */ key) => (/** @type {string} */ value) => {
    names[key] = value;
    redraw();
  };
  const save = saveButton();
  function draw() {
    const [old, name] = [names.old, names.name.trim()];
    const input = field(say("new-name"), names.name, set("name"), { maxlength: 40, list: "known-players" });
    return {
      body: [
        panel(say("rename-who"), choices(say("rename-who"), named(everyone()), old, set("old"))),
        panel("", row(say("new-name"), input), knownPlayers()),
        h("p.hint", {}, say("rename-hint")),
        aliasRows(),
      ],
      dock: save(everyone().includes(old) && name && name !== old ? () => rename(old, name) : null),
    };
  }
  openPage({ title: say("rename"), draw });
}
