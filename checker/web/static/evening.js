// The Totals tab: the open evening's standings, their chart, and every game.

import { summary } from "./arrivals.js";
import { chart } from "./chart.js";
import { actions, button, field, folded, grid, list, panel, unanswered } from "./controls.js";
import { h } from "./dom.js";
import { about, setAbout } from "./evenings.js";
import { deletedGames, eveningText, gameAt, setDeleted } from "./games.js";
import { eveningButtons } from "./past.js";
import { openFine, openRename } from "./players.js";
import { openRound } from "./round.js";
import { shareGames, shareRecord, shareStandings } from "./share.js";
import { standingsNow } from "./standings.js";
import { currentTable, redraw, say, undoably } from "./state.js";
import { lasting, trouble } from "./store.js";

/** @import {About, Evening, Screen} from "./types.js" */

const MOST_DELETED_SHOWN = 30;

/** @returns {Screen} */
export function eveningScreen() {
  const text = eveningText();
  const asked = standingsNow();
  if (!text) {
    const empty = h("div.empty", {}, h("h2", {}, say("no-games")), h("p", {}, say("no-games-hint")));
    const fine = currentTable().room && button(".link", say("fine"), () => openFine());
    return { body: [heading(), empty, fine, eveningButtons(), deletedRounds()] };
  }
  const evening = asked.reply;
  const answer = evening ? standings(evening) : unanswered(asked);
  return {
    body: [
      heading(),
      h("div.stack", { id: "answer", "aria-busy": asked.stale }, answer),
      lasting === false && !trouble && mayNotLast(),
      eveningButtons(),
      evening && roundList(evening, asked.stale),
      deletedRounds(),
    ],
    dock: actions(
      button("", say("export"), () => shareRecord(eveningText())),
      button("", say("send-games"), shareGames),
      button(".primary", say("share-standings"), () => evening && shareStandings(evening, text), {
        disabled: !evening || asked.stale,
      }),
    ),
  };
}

function heading() {
  const { title, date } = about();
  const set = (/** @type {Partial<About>} */ changes) => {
    setAbout(changes);
    redraw();
  };
  // These would end the title's line in the notation.
  const setTitle = (/** @type {string} */ text) =>
    set({ title: text.replace(/[#＃;；:：]/g, " ").trimStart() });
  return h(
    "div.heading",
    {},
    field(say("evening-title"), title, setTitle, { placeholder: say("evening-title"), maxlength: 30 }),
    field(say("evening-date"), date, (date) => date && set({ date }), { type: "date", max: "9999-12-31" }),
  );
}

function mayNotLast() {
  const backup = button("", say("back-up"), () => shareRecord(eveningText()));
  return h("div.trouble", {}, h("p", {}, say("may-not-last")), backup);
}

/**
 * The latest first. Several tables' games go by stage and table, whatever the order in which they came.
 * @param {Evening} evening
 * @param {boolean} stale its lines may no longer be those of the games
 */
function roundList(evening, stale) {
  const games = [...evening.games].reverse();
  const compare = new Intl.Collator("en", { numeric: true }).compare;
  if (evening.tables.length > 1) {
    games.sort(
      (a, b) => compare(b.stage, a.stage) || compare(a.table, b.table) || (b.round ?? 0) - (a.round ?? 0),
    );
  }
  const rounds = games.map((game) => {
    const open = () => {
      const stored = gameAt(game.line);
      if (stored && !stale) openRound(stored.key, game.name);
    };
    return button(".round", [h("b", {}, game.name), ...summary(game)], open);
  });
  return h("div", { id: "rounds", "aria-busy": stale }, panel(say("rounds"), rounds));
}

/** @param {Evening} evening */
function standings(evening) {
  return [
    evening.warnings.length > 0 &&
      h("section.verdict.open", {}, h("b", {}, say("please-check")), list(evening.warnings)),
    panel(
      evening.title,
      h("div.wide-table", {}, grid(evening.table, ".standings")),
      h("small", {}, evening.footnotes.join(" · ")),
      actions(button("", say("rename"), openRename), button("", say("fine"), openFine)),
    ),
    evening.chart && panel(say("chart"), chart(evening.chart)),
    evening.transfers.length > 0 && panel(evening.transfersTitle, list(evening.transfers)),
  ];
}

function deletedRounds() {
  const deleted = deletedGames();
  const restore = (/** @type {typeof deleted} */ some) => () =>
    undoably(say("restored", { count: some.length }), () => setDeleted(some, false));
  const each = deleted
    .slice(-MOST_DELETED_SHOWN)
    .map((game) =>
      h("div.row", {}, h("pre", {}, game.text), button(".once", say("restore"), restore([game]))),
    );
  const all = deleted.length > 1 && actions(button(".once", say("restore-all"), restore(deleted)));
  return deleted.length > 0 && folded(say("deleted", { count: deleted.length }), all, each.reverse());
}
