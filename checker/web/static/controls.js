// The controls that several screens use.

import { h, typed } from "./dom.js";
import { isLoading } from "./python.js";
import { say } from "./state.js";

/** @import {Child} from "./types.js" */
/** @import {Attributes} from "./dom.js" */

/**
 * @param {string} classes as in `.primary.wide`
 * @param {Child | Child[]} label
 * @param {() => void} onclick
 * @param {Attributes} attributes
 */
export function button(classes, label, onclick, attributes = {}) {
  return h(`button${classes}`, { type: "button", onclick: () => onclick(), ...attributes }, label);
}

const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };

/** A button of these classes takes something away, so a second tap on the spot would hit what moves there. */
export function ignoreDoubleTaps() {
  /** @type {{time: number, x: number, y: number} | null} */
  let first = null;
  const watch = (/** @type {MouseEvent} */ tap) => {
    if (
      first &&
      Date.now() - first.time < DOUBLE_TAP.milliseconds &&
      Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP.pixels
    ) {
      tap.stopImmediatePropagation();
      tap.preventDefault();
    } else {
      const takesAway = tap.target instanceof Element && tap.target.closest(".remove, .danger, .once");
      first = takesAway && tap.detail ? { time: Date.now(), x: tap.x, y: tap.y } : null; // a key has no `detail`
    }
  };
  addEventListener("click", watch, { capture: true });
}

/**
 * Choices that are their own labels.
 * @param {string[]} texts
 * @returns {[string, string][]}
 */
export const named = (texts) => texts.map((text) => [text, text]);

/**
 * A row of buttons of which one is pressed.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T | null} chosen
 * @param {(value: T) => void} choose
 */
export function choices(label, options, chosen, choose, classes = "") {
  const buttons = options.map(([value, text]) =>
    button(".chip", text, () => choose(value), { "aria-pressed": value === chosen }),
  );
  return h(`div.choices${classes}`, { role: "group", "aria-label": label }, buttons);
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
export function toggle(label, on, set) {
  return button(".switch", "", () => set(!on), { role: "switch", "aria-checked": on, "aria-label": label });
}

/**
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} bounds
 * @param {(value: number) => void} set
 */
export function stepper(label, value, [least, most], set, shown = String(value)) {
  return h(
    "div.stepper",
    { role: "group", "aria-label": label },
    button("", "−", () => set(value - 1), {
      disabled: value <= least,
      "aria-label": say("fewer", { label }),
    }),
    h("output", {}, shown),
    button("", "+", () => set(value + 1), { disabled: value >= most, "aria-label": say("more", { label }) }),
  );
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} set
 * @param {Attributes} attributes
 */
export function field(label, value, set, attributes = {}) {
  return h("input", { "aria-label": label, value, oninput: typed(set), autocomplete: "off", ...attributes });
}

/**
 * A label on the left, and its control on the right.
 * @param {Child | Child[]} label
 * @param {Child} control
 */
export const row = (label, control) => h("div.row", {}, h("div.label", {}, label), control);

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export const panel = (title, ...children) => h("section.panel", {}, title && h("h2", {}, title), ...children);

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export const folded = (title, ...children) => h("details.panel", {}, h("summary", {}, title), ...children);

/** @param {...(Child | Child[])} buttons */
export const actions = (...buttons) => h("div.actions", {}, ...buttons);

/** @param {string[]} texts */
export const list = (texts) =>
  h(
    "ul.notes",
    {},
    texts.map((text) => h("li", {}, text)),
  );

/** @param {string[][]} rows the first is the heading */
export function grid([heading, ...rows], classes = "") {
  const cells = rows.map((each) =>
    h(
      "tr",
      {},
      each.map((cell) => h("td", {}, cell)),
    ),
  );
  const head = h(
    "tr",
    {},
    heading.map((cell) => h("th", { scope: "col" }, cell)),
  );
  return h(`table${classes}`, {}, h("thead", {}, head), h("tbody", {}, cells));
}

/** @param {string | null | undefined} text why something that was typed will not do */
export const objection = (text) => text && h("p.trouble", { role: "alert" }, text);

/**
 * What stands in for an answer that has not come.
 * @param {{problem: string, retry: () => void}} asked
 */
export function unanswered({ problem, retry }) {
  if (!problem) return h("p.waiting", {}, say(isLoading() ? "answer-soon" : "checking"));
  return h("div.trouble", { role: "alert" }, h("p", {}, problem), button("", say("retry"), retry));
}
