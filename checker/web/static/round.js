// One game of the evening: its working, the referee's rulings on it, and correcting it.

import { actions, button, panel, row, unanswered } from "./controls.js";
import { h, typed } from "./dom.js";
import { scoreForm } from "./form.js";
import { gameUnder, keep, setDeleted } from "./games.js";
import { CONFIRMED, VOID } from "./notation.js";
import { openPenalty } from "./penalty.js";
import { ask, Asking, messageOf } from "./python.js";
import { ruledButton } from "./ruled.js";
import { marked, verdict, working } from "./ruling.js";
import { recordOf, saveButton } from "./saving.js";
import { roundRow } from "./seating.js";
import { shareRuling } from "./share.js";
import {
  closePage,
  currentTable,
  openPage,
  redraw,
  rooms,
  say,
  setCurrentTable,
  tell,
  undoably,
} from "./state.js";
import { tableBar } from "./table.js";
import { stageOf } from "./tables.js";

/** @import {Game} from "./games.js" */
/** @import {Ruling} from "./ruling-types.js" */
/** @import {Form, Table} from "./types.js" */
/** @typedef {{played: string[], rulings: string[]}} Parts a game's lines: the referee's, and all the others */

/**
 * @param {string} text as Python writes it, which has the referee's lines word for word
 * @param {Ruling} ruling
 * @returns {Parts}
 */
function partsOf(text, { refereesLines }) {
  return { played: text.split("\n").filter((line) => !refereesLines.includes(line)), rulings: refereesLines };
}

/**
 * Changes a game as it is stored now, which another tab may have changed since this one showed it.
 * @param {string} key
 * @param {(now: Parts, text: string) => string[]} change gives its new lines
 */
async function amend(key, change) {
  for (;;) {
    const text = gameUnder(key)?.text;
    if (!text) throw new Error(say("round-deleted"));
    const { records, games } = await ask("rulings", text);
    const amended = await recordOf(change(partsOf(records[0] ?? text, games[0]), text));
    const game = gameUnder(key);
    if (game?.text === text) return undoably(say("amended"), () => keep({ ...game, text: amended }));
  }
}

/**
 * Gives a check that fails once, when what is being corrected is no longer as it was shown.
 * @param {string} shown
 */
function unlessChanged(shown) {
  return (/** @type {string} */ now) => {
    if (now === shown) return;
    shown = now;
    throw new Error(say("changed-elsewhere"));
  };
}

/**
 * @param {string} key
 * @param {string} title
 */
export function openRound(key, title) {
  const asking = new Asking("rulings");
  const players = () => asking.about(gameUnder(key)?.text ?? "").reply?.games[0].table?.players ?? [];
  function draw() {
    const game = gameUnder(key);
    if (!game || game.deleted) return { body: [h("p.waiting", {}, say("round-deleted"))] };
    const asked = asking.about(game.text);
    const ruling = asked.stale ? undefined : asked.reply?.games[0];
    const remove = () => {
      undoably(say("round-deleted"), () => setDeleted([game], true));
      closePage();
    };
    const others = actions(
      button("", say("edit-text"), () => openText(game)),
      button(".danger", say("delete"), remove),
    );
    if (!ruling) return { body: [unanswered(asked), others] };
    const { table, form, sheet } = ruling;
    if (!table)
      return {
        body: [
          panel(
            "",
            ruling.refereesLines.map((line) => h("p", {}, line)),
          ),
          others,
        ],
      };
    const parts = partsOf(asked.reply?.records[0] ?? game.text, ruling);
    const correct = () =>
      form ? openForm(key, parts, { table, form, round: ruling.round }) : openText(game);
    return {
      body: [
        ruling.tone !== "scored" && !ruling.void && verdict(ruling),
        sheet ? working(sheet) : panel("", ruling.unsettled),
        refereesRulings(key, ruling, parts.played, players),
        others,
      ],
      dock: actions(
        button("", say("share"), () => shareRuling(ruling, game.text)),
        button(".primary", say("correct"), correct),
      ),
    };
  }
  openPage({ title, draw });
}

/**
 * @param {string} key
 * @param {Ruling} ruling
 * @param {string[]} played its lines, without the referee's
 * @param {() => string[]} players
 */
function refereesRulings(key, ruling, played, players) {
  /** @param {(rulings: string[]) => string[]} change */
  const rule = (change) => amend(key, (now) => [...now.played, ...change(now.rulings)]);
  /** @param {(rulings: string[]) => string[]} change */
  const atTap = (change) => () => void rule(change).catch((error) => tell(messageOf(error)));
  const given = ruling.refereesLines.map((line) => {
    const withdraw = atTap((rulings) => rulings.filter((_, place) => place !== rulings.lastIndexOf(line)));
    return row(line, button(".remove", "×", withdraw, { "aria-label": say("withdraw", { line }) }));
  });
  const overrule = (/** @type {string} */ line) =>
    rule((rulings) => [...rulings.filter((each) => each !== ruling.presets?.line), line]);
  const penalise = () => openPenalty(players, (line) => rule((rulings) => [...rulings, line]));
  return panel(
    say("referees-word"),
    given,
    actions(
      button("", say("penalty"), penalise),
      ruledButton(ruling, played, overrule),
      ruling.sheet?.provisional &&
        button(
          ".once",
          say("confirm"),
          atTap((rulings) => [...rulings, CONFIRMED]),
        ),
      !ruling.void &&
        button(
          ".once",
          say("void"),
          atTap((rulings) => [...rulings, VOID]),
        ),
    ),
  );
}

/**
 * @param {string} key
 * @param {Parts} shown
 * @param {{table: Table, form: Form, round: number | null}} state
 */
function openForm(key, shown, state) {
  const asking = new Asking("rulings");
  const update = (/** @type {Partial<typeof state>} */ changes) => {
    Object.assign(state, changes);
    redraw();
  };
  const setTable = (/** @type {Table} */ table) => update({ table });
  const check = unlessChanged(shown.played.join("\n"));
  const save = saveButton();
  /** @param {string[]} lines */
  async function correct(lines) {
    await amend(key, ({ played, rulings }) => {
      check(played.join("\n"));
      return [...lines, ...rulings];
    });
    // A table that forgot to move on to the next stage would forget it again.
    const here = currentTable();
    if (here.name === state.table.name && stageOf(state.table) > stageOf(here)) {
      setCurrentTable({ ...here, stage: state.table.stage });
    }
  }
  // Plain scores name no room, which the form needs only if they are to be scored by the cards after all.
  state.table = { ...state.table, room: state.table.room || currentTable().room || rooms()[0].id };
  function draw() {
    const { fields, result, settled } = scoreForm(
      { ...state, setTable, set: (form) => update({ form }) },
      asking,
    );
    const round = roundRow(state.round ?? 0, (round) => update({ round }));
    return {
      body: [tableBar(state.table, setTable), ...fields, panel("", round)],
      dock: h("div.stack", {}, result, save(settled ? () => correct(settled.linesOf(state.round)) : null)),
    };
  }
  openPage({ title: say("correct"), draw });
}

/** @param {Game} game */
function openText(game) {
  const asking = new Asking("rulings");
  let text = game.text;
  const set = (/** @type {string} */ typedText) => {
    text = typedText;
    redraw();
  };
  const check = unlessChanged(game.text);
  const save = saveButton();
  const correct = () =>
    amend(game.key, (_, stored) => {
      check(stored);
      return [text];
    });
  function draw() {
    const asked = asking.about(text);
    const ruling = asked.reply?.games[0];
    const answer = ruling
      ? [verdict(ruling), marked(ruling), ruling.sheet && working(ruling.sheet)]
      : unanswered(asked);
    return {
      body: [
        h("textarea", {
          "aria-label": say("record"),
          rows: 10,
          spellcheck: "false",
          value: text,
          oninput: typed(set),
        }),
        h("div.stack", { id: "answer", "aria-busy": asked.stale }, answer),
      ],
      dock: save(correct),
    };
  }
  openPage({ title: say("edit-text"), draw });
}
