// The running totals, as reports/chart.py laid them out.

import { h } from "./dom.js";
import { say } from "./state.js";

/** @import {Chart} from "./types.js" */

/** @param {Chart} drawn */
export function chart({ width, height, left, right, levels, ticks, lines }) {
  const stroke = (/** @type {number} */ place, /** @type {string} */ points) =>
    h(`polyline.series-${place}`, { points, "stroke-dasharray": lines[place].dashes || null });
  const plot = h(
    "svg.chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": say("chart") },
    levels.map(([y]) => h("line", { x1: left, x2: right, y1: y, y2: y })),
    levels.map(([y, label]) => h("text", { x: left - 6, y: y + 5, "text-anchor": "end" }, label)),
    ticks.map(([x, game]) => h("text", { x, y: height - 4, "text-anchor": "middle" }, String(game))),
    lines.map((line, place) => stroke(place, line.points)),
  );
  const legend = lines.map((line, place) =>
    h(
      "span",
      {},
      h("svg", { viewBox: "0 0 28 8", "aria-hidden": true }, stroke(place, "0,4 28,4")),
      line.name,
    ),
  );
  return [plot, h("div.legend", {}, legend)];
}
