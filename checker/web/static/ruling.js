// A ruling, a settlement and a text as it was understood, as Python worded them.

import { folded, grid, list, panel } from "./controls.js";
import { h } from "./dom.js";
import { say } from "./state.js";

/** @import {Ruling, Score, Sheet, Step} from "./ruling-types.js" */

/**
 * English sets cards apart with spaces, at which no line should break, and quotes as a terminal does.
 * @param {string} text
 */
function typeset(text) {
  return text.replace(/\b(10|[2-9JQKA]) (?=(10|[2-9JQKA])\b)/g, "$1\u00a0").replace(/`([^`]*)`/g, "“$1”");
}

/** @param {Ruling} ruling */
export function verdict({ tone, headline, details, evidence }) {
  return h(
    `section.verdict.${tone}`,
    {},
    h("p.headline", {}, h("strong.stamp", {}, say(`tone-${tone}`)), " ", typeset(headline)),
    details.map((text) => h(evidence.includes(text) ? "p.evidence" : "p", {}, typeset(text))),
  );
}

/** @param {Step | undefined} step */
export const winAt = (step) => step?.win && h("p.win", {}, typeset(step.win));

/** @param {Score[]} all */
export function scores(all) {
  const sign = (/** @type {string} */ score) => ({ "+": ".gain", "-": ".loss" })[score[0]] ?? "";
  const each = all.map(({ name, score }) =>
    h("span", {}, h("small", {}, h("bdi", {}, name)), " ", h(`b${sign(score)}`, {}, score), " "),
  );
  return h("span.scores", {}, each);
}

/** @param {Sheet} sheet */
export function working(sheet) {
  return panel(sheet.title, grid(sheet.rows, ".sheet"), list(sheet.steps));
}

/** @param {Ruling} ruling */
export function marked({ marked, tone }) {
  const lines = marked.map(({ line, pieces }) =>
    h(
      "p.typed",
      {},
      h("small", {}, say("line", { line })),
      pieces.map((piece, place) => (place % 2 ? h("mark", {}, piece) : piece)),
    ),
  );
  return lines.length > 0 && panel(say(tone === "draft" ? "not-used" : "marked"), lines);
}

/** @param {Ruling} ruling */
export function otherFindings({ findings }) {
  const items = findings.map(({ severity, headline, notes }) =>
    h(`div.finding.${severity}`, {}, h("b", {}, headline), list(notes)),
  );
  return items.length > 0 && folded(say("findings", { count: items.length }), items);
}

/** @param {Ruling} ruling */
export function understood({ readAs, particulars, steps, tone }) {
  if (readAs) return panel(say(tone === "unread" ? "rest-read-as" : "read-as"), h("pre", {}, readAs));
  const moves = steps.map((step) =>
    h(
      `li${step.foul ? ".foul" : ""}`,
      {},
      step.text,
      step.meaning && h("small", {}, step.meaning),
      winAt(step),
    ),
  );
  const parts = [list(particulars), h("ol.steps", {}, moves)];
  return particulars.length > 0 && (steps.length > 8 ? folded : panel)(say("read-as"), parts);
}
