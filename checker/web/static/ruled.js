// The referee's own scores for a game (改判). Python works out the presets, and judges what is typed.

import { button, choices, field, panel, row } from "./controls.js";
import { h } from "./dom.js";
import { ask } from "./python.js";
import { saveButton } from "./saving.js";
import { openPage, redraw, say } from "./state.js";

/** @import {Presets, Ruling} from "./ruling-types.js" */
/** @typedef {(line: string) => unknown} Save keeps this line in the place of the game's earlier 改判, if any */
/** @typedef {"paysForAll" | "shutOut" | "fine"} Sanction */

/** @type {[Sanction, string][]} */
const SANCTIONS = [
  ["paysForAll", "ruled-pays-for-all"],
  ["shutOut", "ruled-shut-out"],
  ["fine", "ruled-fine"],
];

/**
 * Opens the page on which a game is scored anew. There is none for a game that is void or cannot be read.
 * @param {Ruling} ruling
 * @param {string[]} game its lines, without any 改判
 * @param {Save} save
 */
export function ruledButton({ presets }, game, save) {
  return (
    presets && button("", say(presets.given ? "ruled-again" : "ruled"), () => openRuled(presets, game, save))
  );
}

/**
 * @param {string[]} players
 * @param {string[]} scores
 * @param {string} reason
 */
function ruledLine(players, scores, reason) {
  const why = reason.replace(/[()（）#＃;；]/g, " ").trim();
  const items = players.map((name, seat) => `${name} ${scores[seat].trim() || 0}`);
  return `改判：${items.join("，")}${why && `（${why}）`}`;
}

/**
 * Fails with Python's objection, as to scores that do not add up.
 * @param {string[]} game
 * @param {string} line
 */
async function checked(game, line) {
  const [ruling] = (await ask("rulings", [...game, line].join("\n"))).games;
  if (ruling.presets?.given) return line;
  throw new Error(ruling.findings.find((each) => each.line > game.length)?.headline ?? ruling.headline);
}

/**
 * @param {Presets} presets
 * @param {string[]} game
 * @param {Save} save
 */
function openRuled({ players, offender, played, given, against }, game, save) {
  const state = {
    offender,
    sanction: /** @type {Sanction | null} */ (null),
    fine: 1, // its place among the fines
    scores: given?.scores ?? played ?? players.map(() => ""),
    reason: given?.reason ?? "",
  };
  const saving = saveButton();

  /**
   * @param {number} seat
   * @param {Sanction} sanction
   */
  const preset = (seat, sanction) =>
    sanction === "fine" ? against[seat].fines[state.fine].scores : against[seat][sanction];

  /** @param {Partial<typeof state>} changes */
  function update(changes) {
    const { offender, sanction, scores } = Object.assign(state, changes);
    state.scores = (offender !== null && sanction && preset(offender, sanction)) || scores;
    redraw();
  }

  /** @param {number} seat */
  function sanctions(seat) {
    const open = SANCTIONS.filter(([sanction]) => preset(seat, sanction)).map(
      ([sanction, key]) => /** @type {[Sanction, string]} */ ([sanction, say(key)]),
    );
    const fines = against[seat].fines.map(
      ({ fine }, place) => /** @type {[number, string]} */ ([place, fine]),
    );
    const chosen = SANCTIONS.find(([sanction]) => sanction === state.sanction);
    const howMuch = choices(say("ruled-how-much"), fines, state.fine, (fine) => update({ fine }));
    return panel(
      say("ruled-how"),
      choices(say("ruled-how"), open, state.sanction, (sanction) => update({ sanction })),
      chosen && h("p.hint", {}, say(`${chosen[1]}-means`)),
      state.sanction === "fine" && row(say("ruled-how-much"), howMuch),
      !against[seat].paysForAll && h("p.hint", {}, say("ruled-needs-scores")),
    );
  }

  /**
   * @param {string} name
   * @param {number} seat
   */
  function scoreRow(name, seat) {
    /** @param {string} text */
    function type(text) {
      const score = text.replace(/[^\d.+\-−－＋]/g, "");
      update({ sanction: null, scores: Object.assign([...state.scores], { [seat]: score }) });
    }
    return row(
      [h("bdi", {}, name), " ", played && h("small", {}, say("ruled-was", { score: played[seat] }))],
      field(say("ruled-score-of", { name }), state.scores[seat], type, { maxlength: 14, placeholder: "0" }),
    );
  }

  async function finish() {
    await save(await checked(game, ruledLine(players, state.scores, state.reason)));
  }

  function draw() {
    const who = choices(say("ruled-who"), [...players.entries()], state.offender, (offender) =>
      update({ offender }),
    );
    const reason = field(say("reason"), state.reason, (reason) => update({ reason }), {
      placeholder: say("optional"),
      maxlength: 60,
    });
    return {
      body: [
        panel(say("ruled-who"), who),
        state.offender !== null && sanctions(state.offender),
        panel(
          say("ruled-scores"),
          h("div.new-score", {}, players.map(scoreRow)),
          row(say("reason"), reason),
          h("p.hint", {}, say("ruled-hint")),
        ),
      ],
      dock: saving(state.scores.some(Boolean) ? finish : null),
    };
  }
  openPage({ title: say("ruled"), draw });
}
