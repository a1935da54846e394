// Ruling on a text: notes, a chat, a score sheet or a record.

import { actions, button, unanswered } from "./controls.js";
import { h, typed } from "./dom.js";
import { addGames, forget } from "./games.js";
import { Asking } from "./python.js";
import { marked, otherFindings, understood, verdict, working } from "./ruling.js";
import { shareRuling } from "./share.js";
import { change, currentTable, openTab, say, setCurrentTable, tell } from "./state.js";
import { load, save } from "./store.js";
import { tableBar } from "./table.js";

/** @import {Draft} from "./ruling-types.js" */
/** @import {Context, Replies, Screen} from "./types.js" */

const asking = new Asking("rulings");
let confirmed = ""; // the question whose drafts the referee has confirmed; any change to it asks again

/** @param {string} text */
const set = (text) => change("pasted", text);

/** @returns {Screen} */
export function pasteScreen() {
  const text = load("pasted", "");
  const box = h("textarea", {
    "aria-label": say("paste-label"),
    placeholder: say("paste-hint"),
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    value: text,
    oninput: typed(set),
  });
  const bar = currentTable().room && tableBar(currentTable(), setCurrentTable);
  if (!text.trim()) {
    asking.forget();
    return { body: [bar, box, actions(button("", say("try-example"), () => set(say("example"))))] };
  }
  const question = JSON.stringify([text, currentTable()]);
  const context = { ...currentTable(), confirm: confirmed === question };
  const asked = asking.about(text, context);
  const { records = [], draft = null } = asked.reply ?? {};

  function confirm() {
    confirmed = question;
    tell(say("draft-confirmed"), () => (confirmed = ""));
  }

  function clear() {
    set("");
    tell(say("cleared"), () => set(text));
  }

  function addToEvening() {
    const added = addGames(records);
    set("");
    tell(say("games-added", { count: added.length }), () => {
      forget(added);
      set(text);
    });
  }

  const answer = asked.reply ? rulings(asked.reply, text, context) : unanswered(asked);
  const settled = asked.reply?.games.some((game) => game.sheet);
  return {
    body: [bar, box, h("div.stack", { id: "answer", "aria-busy": asked.stale }, answer)],
    dock: actions(
      button("", say("clear"), clear),
      draft &&
        button("", say("correct-draft"), () => correct(draft, text), {
          disabled: asked.stale || !draft.text,
        }),
      draft && button(".primary", say("confirm-draft"), confirm, { disabled: asked.stale }),
      settled &&
        !draft &&
        (records.length
          ? button(".primary", say("add-to-evening"), addToEvening, { disabled: asked.stale })
          : h("p.hint", {}, say("cannot-add"))),
    ),
  };
}

/**
 * Opens a draft on the keypad or in the score form, or else as notation in the place of its text.
 * @param {Draft} draft
 * @param {string} text
 */
function correct({ table, form, moves, text: notation }, text) {
  if (!table || !(form || moves)) {
    set(notation);
    tell(say("draft-opened"), () => set(text));
    return;
  }
  const [screen, key] = form ? ["score", "form"] : ["dispute", "dispute"];
  const before = { table: currentTable(), state: load(key, null) };
  const seat = ((moves?.at(-1)?.seat ?? 0) + 1) % table.players.length;
  save(key, form ?? { moves, seat, cards: [], everyPass: false });
  setCurrentTable({ ...table, name: table.name || before.table.name });
  openTab(screen);
  tell(say("draft-opened"), () => {
    save(key, before.state);
    setCurrentTable(before.table);
    openTab("paste");
  });
}

/**
 * @param {Replies["rulings"]} reply
 * @param {string} text
 * @param {Context} context
 */
function rulings({ summary, games }, text, context) {
  const each = games.map((ruling) =>
    h(
      "article.stack",
      {},
      h("div", { role: games.length === 1 && "status" }, verdict(ruling)),
      marked(ruling),
      understood(ruling),
      ruling.sheet && working(ruling.sheet),
      otherFindings(ruling),
      actions(button("", say("share"), () => shareRuling(ruling, text, context))),
    ),
  );
  return [summary && h("h2", { role: "status" }, summary), ...each];
}
