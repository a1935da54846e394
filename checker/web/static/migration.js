// Storage of format 1 had one evening, under the keys `game.TIME.RANDOM`. Format 2 is described in evenings.js.

import { begin, dateText, keyIn } from "./evenings.js";
import { keysFrom, load, save, trouble } from "./store.js";

// A game of format 1 may lack these lines, and would then inherit them from the game before it.
const OWN_LINES = [
  { written: /^(底分|base)[:：]/m, none: "底分：1" },
  { written: /^(规则|rules)[:：]/m, none: "规则：无" },
  { written: /^(省略|omit)[:：]/m, none: "省略：无" },
];

/** @param {string} text */
function standalone(text) {
  const [room, ...rest] = text.split("\n");
  const missing = OWN_LINES.filter(({ written }) => !written.test(text)).map(({ none }) => none);
  return [room, ...missing, ...rest].join("\n");
}

/**
 * Returns the id of the evening, which is the same however often, and in however many tabs, this is done.
 * @param {{key: string, text: string, deleted: boolean}[]} games
 */
function asEvening(games) {
  const id = games[0].key.split(".")[1];
  begin(id, dateText(Number(id)));
  for (const { key, text, deleted } of games) {
    if (!load(keyIn(key, id), null)) save(keyIn(key, id), { text: standalone(text), deleted });
  }
  return id;
}

export function migrate() {
  const games = keysFrom("game.").map((key) => ({ text: "", deleted: false, ...load(key, {}), key }));
  // Clearing an evening marked all its games as deleted, so it is those before the first game that is not.
  const first = games.findIndex((game) => !game.deleted);
  const cleared = first < 0 ? games : games.slice(0, first);
  if (cleared.length) asEvening(cleared.map((game) => ({ ...game, deleted: false })));
  if (first >= 0) save("open", asEvening(games.slice(first)));
  // Where the copies could not be stored, the originals are all there is.
  if (!trouble) for (const { key } of games) save(key, null);
}
