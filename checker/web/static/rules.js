// A table's house rules: those in force, the sets that were saved, and the rest by what they change.

import { button, field, folded, list, panel, row, toggle, unanswered } from "./controls.js";
import { h, typed } from "./dom.js";
import { changedRules, ruleValue } from "./notation.js";
import { offerAt } from "./offer.js";
import { change, groups, redraw, roomOf, say, tell } from "./state.js";
import { keysFrom, load } from "./store.js";

/** @import {Child, HouseRule, Table} from "./types.js" */
/** @typedef {Table["rules"]} Rules */

/** What each kind of field keeps of what is typed. */
const TYPED = {
  number: { unwanted: /\D/g, inputmode: "numeric", maxlength: 6 },
  money: { unwanted: /[^\d.]/g, inputmode: "decimal", maxlength: 9 },
  deck: { unwanted: /[#＃;；:：=＝]/g, inputmode: "text", maxlength: 60 },
};

/**
 * Gives a function that draws the switches. A rule keeps its place while it is being changed.
 * @param {(rules: Rules) => void} setRules
 * @returns {(table: Table) => Child[]}
 */
export function ruleSwitches(setRules) {
  /** @type {{room: string, names: string[]} | null} those that were in force when the switches were laid out */
  let first = null;
  let setName = "";

  /** @param {Rules} rules */
  function replaceRules(rules) {
    first = null;
    setRules(rules);
  }

  /** @param {Table} table */
  function saving(table) {
    const name = setName.trim();
    const type = (/** @type {string} */ text) => {
      setName = text;
      redraw();
    };
    function save() {
      const key = setKey(table, name);
      const before = load(key, null);
      setName = "";
      change(key, Object.fromEntries(changedRules(table).map((rule) => [rule.name, table.rules[rule.name]])));
      tell(say("set-saved", { name }), () => change(key, before));
    }
    return h(
      "div.row.saving",
      {},
      field(say("set-name"), setName, type, { maxlength: 20, placeholder: say("set-name") }),
      button("", say("save-set"), save, { disabled: !name }),
    );
  }

  return (table) => {
    const changed = changedRules(table);
    if (first?.room !== table.room) first = { room: table.room, names: changed.map((rule) => rule.name) };
    const { names } = first;
    const { rules } = roomOf(table);
    const switches = (/** @type {HouseRule[]} */ some) =>
      some.map((rule) => houseRule(rule, table, setRules));
    const others = groups().map(({ id, title }) => {
      const own = rules.filter((rule) => rule.group === id && !names.includes(rule.name));
      const count = own.filter((rule) => changed.includes(rule)).length;
      return own.length > 0 && folded(count ? say("group-changed", { title, count }) : title, switches(own));
    });
    const sets = savedSets(table, replaceRules);
    return [
      h("h2.section", {}, say("house-rules")),
      names.length > 0 &&
        panel(say("rules-here"), switches(rules.filter((rule) => names.includes(rule.name)))),
      ...others,
      (sets.length > 0 || changed.length > 0) &&
        panel(
          say("saved-sets"),
          h("div", {}, sets),
          changed.length > 0 && saving(table),
          changed.length > 0 && button(".link", say("usual-rules"), () => replaceRules({})),
        ),
    ];
  };
}

/**
 * How this table plays, under its house rules.
 * @param {Table} table
 */
export function rulesCard(table) {
  const { card, sure, problem, retry } = offerAt(table);
  return !problem && panel(say("room-rules"), sure ? list(card) : unanswered({ problem, retry }));
}

/**
 * Why this table's rules cannot be played by, if they cannot.
 * @param {Table} table
 */
export function rulesTrouble(table) {
  const { problem } = offerAt(table);
  return problem && h("p.trouble", { role: "alert" }, problem.replace(/`([^`]*)`/g, "“$1”"));
}

/**
 * A set belongs to its room, as house rules do.
 * @param {Table} table
 * @param {string} name
 */
const setKey = (table, name) => `set.${table.room}.${name}`;

/**
 * @param {Table} table
 * @param {(rules: Rules) => void} use
 */
function savedSets(table, use) {
  const start = setKey(table, "");
  return keysFrom(start).map((key) => {
    const name = key.slice(start.length);
    const rules = load(key, /** @type {Rules} */ ({}));
    const inForce = roomOf(table).rules.every(
      (rule) => ruleValue(table, rule.name) === ruleValue({ ...table, rules }, rule.name),
    );
    function remove() {
      change(key, null);
      tell(say("set-removed", { name }), () => change(key, rules));
    }
    return h(
      "div.row",
      {},
      button(".chip.set", name, () => use(rules), { "aria-pressed": inForce }),
      button(".remove", "×", remove, { "aria-label": say("remove-set", { name }) }),
    );
  });
}

/**
 * @param {HouseRule} rule
 * @param {Table} table
 * @param {(rules: Rules) => void} setRules
 */
function houseRule(rule, table, setRules) {
  /** @param {string} value empty for the usual one */
  function set(value) {
    const rules = { ...table.rules, [rule.name]: value };
    setRules(Object.fromEntries(Object.entries(rules).filter(([, each]) => each)));
  }
  const label = h("b", { lang: "zh-CN" }, rule.label);
  return h("div.house-rule", {}, row(label, control(rule, table, set)), h("small", {}, rule.about));
}

/**
 * @param {HouseRule} rule
 * @param {Table} table
 * @param {(value: string) => void} set
 */
function control(rule, table, set) {
  const value = ruleValue(table, rule.name) ?? "";
  if (rule.control === "switch") return toggle(rule.label, value === "yes", (on) => set(on ? "yes" : "no"));
  const listed = rule.values.some((each) => each.value === value);
  if (rule.control === "choice") {
    const values = listed ? rule.values : [...rule.values, { value, label: value }];
    return h(
      "select",
      { "aria-label": rule.label, value, onchange: typed(set) },
      values.map((each) => h("option", { value: each.value }, each.label)),
    );
  }
  const { unwanted, ...attributes } = TYPED[rule.control];
  const placeholder = rule.usual ? rule.values[0].label : String(offerAt({ ...table, rules: {} }).dealt);
  const shown = listed && !/^\d/.test(value) ? "" : (table.rules[rule.name] ?? "");
  return field(rule.label, shown, (text) => set(text.replace(unwanted, "")), { ...attributes, placeholder });
}
