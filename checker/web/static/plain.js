// The score form for a table that works out its own scores. The last one fills itself in.

import { button, field, panel, row } from "./controls.js";
import { h } from "./dom.js";
import { plainLines } from "./notation.js";
import { say } from "./state.js";

/** @import {Filled, Form, Table} from "./types.js" */

const DECIMALS = 6; // more than a field can hold beside its whole part, and few enough to hide binary fractions

/** @param {string} score a sign, and then what was typed */
const isFilled = (score) => /\d/.test(score);

/**
 * The score that makes the others add up to zero.
 * @param {string[]} others
 */
function balance(others) {
  const rest = -Number(others.reduce((sum, score) => sum + Number(score), 0).toFixed(DECIMALS));
  return rest > 0 ? `+${rest}` : `-${Math.abs(rest)}`;
}

/**
 * @param {{table: Table, form: Form, set: (form: Form) => void}} state
 * @returns {Filled}
 */
export function plainForm({ table, form, set }) {
  const typed = table.players.map((_, seat) => form.scores?.[seat] ?? "");
  const missing = table.players.filter((_, seat) => !isFilled(typed[seat]));
  const scores = typed.map((score) =>
    !isFilled(score) && missing.length === 1 ? balance(typed.filter(isFilled)) : score,
  );
  const rows = table.players.map((name, seat) => {
    // A phone's number pad has no minus, and most players lose.
    const sign = scores[seat][0] ?? "-";
    const amount = typed[seat].slice(1);
    const write = (/** @type {string} */ score) =>
      set({ ...form, scores: Object.assign([...typed], { [seat]: score }) });
    function type(/** @type {string} */ text) {
      const [, typedSign, digits] =
        /^([+-]?)(.*)/.exec(text.normalize("NFKC").replace("−", "-").trim()) ?? [];
      const number = /^\d{0,8}(\.\d{0,4})?/.exec(digits)?.[0] ?? "";
      write((typedSign || sign) + number.replace(/^\./, "0."));
    }
    const wins = sign === "+";
    const turn = button(
      wins ? ".sign.gain" : ".sign.loss",
      say(wins ? "wins" : "loses"),
      () => write((wins ? "-" : "+") + amount),
      {
        "aria-label": say("question-of", { name, label: say(wins ? "wins" : "loses") }),
        disabled: scores[seat] !== typed[seat],
      },
    );
    const input = field(say("score-of", { name }), amount, type, {
      inputmode: "decimal",
      placeholder: scores[seat].slice(1),
    });
    return row(h("h2", {}, name), h("div.signed", {}, turn, input));
  });
  const fields = [
    panel(say("plain-scores"), rows),
    button(".link", say("by-cards"), () => set({ ...form, scores: undefined })),
  ];
  if (missing.length > 1)
    return { fields, waiting: h("p.waiting", { role: "status" }, say("scores-missing")) };
  const written = scores.map((score) => (Number(score) ? score.replace(/\.$/, "") : "0"));
  return { fields, linesOf: (round) => plainLines(table, written, round) };
}
