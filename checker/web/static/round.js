// One round of the evening: its working, the referee's word on it, and correcting it.

import { actions, button, choices, field, panel, row, stepper, unanswered } from "./controls.js";
import { h, typed } from "./dom.js";
import { scoreForm } from "./form.js";
import { games, keep, setDeleted } from "./games.js";
import { CONFIRMED, penaltyLine, scoreLines, VOID } from "./notation.js";
import { offerAt } from "./offer.js";
import { ask, Asking, messageOf } from "./python.js";
import { marked, verdict, working } from "./ruling.js";
import { shareRuling } from "./share.js";
import { closePage, openPage, redraw, say, tell } from "./state.js";
import { tableBar } from "./table.js";

/** @import {Game} from "./games.js" */
/** @import {Ruling} from "./ruling-types.js" */
/** @import {Form, Table} from "./types.js" */

const PENALTIES = ["5", "10", "20", "50"];
const MOST_ROUNDS = 999;

/**
 * Stores the game anew, if Python can read it.
 * @param {Game} game
 * @param {string[]} lines
 */
async function amend(game, lines) {
  try {
    const { records, games } = await ask("rulings", lines.join("\n"));
    if (records.length !== 1) throw new Error(games.length === 1 ? games[0].headline : say("one-game"));
    keep({ ...game, text: records[0] });
    tell(say("amended"), () => keep(game));
    return true;
  } catch (error) {
    tell(messageOf(error));
    return false;
  }
}

/**
 * @param {Game} game
 * @param {() => string[]} lines
 */
function saveButton(game, lines, disabled = false) {
  let saving = false;
  async function save() {
    if (saving) return;
    saving = true;
    if (await amend(game, lines())) closePage();
    saving = false;
  }
  return actions(button(".primary", say("save"), save, { disabled }));
}

/**
 * @param {string} key
 * @param {string} title
 */
export function openRound(key, title) {
  const asking = new Asking("rulings");
  function draw() {
    const game = games().find((each) => each.key === key);
    if (!game) return { body: [h("p.waiting", {}, say("round-deleted"))] };
    const asked = asking.about(game.text);
    const ruling = asked.stale ? undefined : asked.reply?.games[0];
    const remove = () => {
      setDeleted([game], true);
      tell(say("round-deleted"), () => setDeleted([game], false));
      closePage();
    };
    const others = actions(
      button("", say("edit-text"), () => openText(game)),
      button(".danger", say("delete"), remove),
    );
    if (!ruling) return { body: [unanswered(asked), others] };
    const { table, form, sheet } = ruling;
    const correct = () => (table && form ? openForm(game, ruling, table, form) : openText(game));
    return {
      body: [
        ruling.findings.some((finding) => finding.severity === "error") && verdict(ruling),
        sheet ? working(sheet) : panel("", ruling.unsettled),
        table && refereesWord(game, ruling, table, (asked.reply?.records[0] ?? game.text).split("\n")),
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
 * @param {Game} game
 * @param {Ruling} ruling
 * @param {Table} table
 * @param {string[]} lines the game as Python writes it, which has the referee's lines word for word
 */
function refereesWord(game, ruling, table, lines) {
  const given = ruling.refereesLines.map((line) => {
    const withdraw = () =>
      amend(
        game,
        lines.filter((_, place) => place !== lines.lastIndexOf(line)),
      );
    return row(line, button(".remove", "×", withdraw, { "aria-label": say("withdraw", { line }) }));
  });
  return panel(
    say("referees-word"),
    given,
    actions(
      button("", say("penalty"), () => openPenalty(game, table, lines)),
      ruling.sheet?.provisional && button("", say("confirm"), () => amend(game, [...lines, CONFIRMED])),
      !ruling.void && button("", say("void"), () => amend(game, [...lines, VOID])),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Table} table
 * @param {string[]} lines
 */
function openPenalty(game, table, lines) {
  const penalty = { name: "", amount: "", reason: "" };
  const set = (/** @type {keyof penalty} */ key) => (/** @type {string} */ value) => {
    penalty[key] = key === "amount" ? value.replace(/[^\d.]/g, "") : value;
    redraw();
  };
  const pairs = (/** @type {string[]} */ texts) =>
    texts.map((text) => /** @type {[string, string]} */ ([text, text]));
  const amended = () => [...lines, penaltyLine(penalty.name, penalty.amount, penalty.reason)];
  const draw = () => ({
    body: [
      panel(say("penalty-who"), choices(say("penalty-who"), pairs(table.players), penalty.name, set("name"))),
      panel(
        say("penalty-amount"),
        choices(say("penalty-amount"), pairs(PENALTIES), penalty.amount, set("amount")),
        row(
          say("other-amount"),
          field(say("other-amount"), penalty.amount, set("amount"), { inputmode: "decimal", maxlength: 9 }),
        ),
        row(
          say("reason"),
          field(say("reason"), penalty.reason, set("reason"), {
            placeholder: say("optional"),
            maxlength: 60,
          }),
        ),
      ),
    ],
    dock: saveButton(game, amended, !penalty.name || !Number(penalty.amount)),
  });
  openPage({ title: say("penalty"), draw });
}

/**
 * @param {Game} game
 * @param {Ruling} ruling
 * @param {Table} table
 * @param {Form} form
 */
function openForm(game, ruling, table, form) {
  const asking = new Asking("rulings");
  const state = { table, form, round: ruling.round };
  const update = (/** @type {Partial<typeof state>} */ changes) => {
    Object.assign(state, changes);
    redraw();
  };
  const setTable = (/** @type {Table} */ table) => update({ table });
  const amended = () => [
    ...scoreLines(state.table, offerAt(state.table), state.form, state.round),
    ...ruling.refereesLines,
  ];
  function draw() {
    const { fields, result, settled } = scoreForm(
      { ...state, setTable, set: (form) => update({ form }) },
      asking,
    );
    const round = stepper(say("round-number"), state.round ?? 0, [1, MOST_ROUNDS], (round) =>
      update({ round }),
    );
    return {
      body: [tableBar(state.table, setTable), ...fields, panel("", row(say("round-number"), round))],
      dock: h("div.stack", {}, result, saveButton(game, amended, !settled)),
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
      dock: saveButton(game, () => [text]),
    };
  }
  openPage({ title: say("edit-text"), draw });
}
