// Ruling on a text: notes, a chat, a score sheet or a record.

import { addButton, arrivalList, arrivalsIn, forgetArrivals, speaksForItself } from "./arrivals.js";
import { actions, button, unanswered } from "./controls.js";
import { h, typed } from "./dom.js";
import { fileButton } from "./file.js";
import { Asking } from "./python.js";
import { ruledButton } from "./ruled.js";
import { marked, otherFindings, understood, verdict, working } from "./ruling.js";
import { shareRuling } from "./share.js";
import { change, currentTable, openTab, say, setCurrentTable, tell, undoably } from "./state.js";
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
    forgetArrivals();
    const example = button("", say("try-example"), () => set(say("example")));
    return { body: [bar, box, actions(example, fileButton(set)), h("p.hint", {}, say("paste-messages"))] };
  }
  const question = JSON.stringify([text, currentTable()]);
  const context = { ...currentTable(), confirm: confirmed === question };
  const arriving = arrivalsIn(text, context);
  const clear = button("", say("clear"), () => undoably(say("cleared"), () => set("")));
  if (!arriving.reply || speaksForItself(arriving.reply)) {
    const answer = arriving.reply ? arrivalList(arriving.reply) : unanswered(arriving);
    return {
      body: [bar, box, h("div.stack", { id: "answer", "aria-busy": arriving.stale }, answer)],
      dock: actions(clear, arriving.reply && addButton(arriving.reply, arriving.stale, set)),
    };
  }

  function confirm() {
    confirmed = question;
    tell(say("draft-confirmed"), () => (confirmed = ""));
  }

  const asked = asking.about(text, context);
  const stale = asked.stale || arriving.stale;
  const draft = asked.reply?.draft;
  const joins = !draft && arriving.reply.arrivals.length > 0;
  const answer = asked.reply
    ? [...(joins ? arrivalList(arriving.reply) : []), ...rulings(asked.reply, text, context)]
    : unanswered(asked);
  return {
    body: [bar, box, h("div.stack", { id: "answer", "aria-busy": stale }, answer)],
    dock: actions(
      clear,
      draft &&
        button("", say("correct-draft"), () => correct(draft, text), { disabled: stale || !draft.text }),
      draft && button(".primary", say("confirm-draft"), confirm, { disabled: stale }),
      joins && addButton(arriving.reply, stale, set),
      !joins && !draft && asked.reply?.games.some((game) => game.sheet) && h("p.hint", {}, say("cannot-add")),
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
  const { room, name, stage } = before.table;
  setCurrentTable({
    ...table,
    room: table.room || room,
    name: table.name || name,
    stage: table.stage || stage,
  });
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
function rulings({ summary, games, records }, text, context) {
  // As notation, since notes could not be judged without their table.
  const only = records.length === 1 && games[0].tone === "foul" && !games[0].presets?.given && records[0];
  const overrule = (/** @type {string} */ line) => undoably(say("amended"), () => set(`${only}\n${line}`));
  const each = games.map((ruling) =>
    h(
      "article.stack",
      {},
      h("div", { role: games.length === 1 && "status" }, verdict(ruling)),
      marked(ruling),
      understood(ruling),
      ruling.sheet && working(ruling.sheet),
      otherFindings(ruling),
      actions(
        button("", say("share"), () => shareRuling(ruling, text, context)),
        only && ruledButton(ruling, only.split("\n"), overrule),
      ),
    ),
  );
  return [summary && h("h2", { role: "status" }, summary), ...each];
}
