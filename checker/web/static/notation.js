// Taps to notation. What the lines mean is Python's business.

import { roomOf } from "./state.js";

/** @import {Form, Offer, Question, Table} from "./types.js" */

/**
 * @param {Table} table
 * @param {string} name
 */
export function ruleValue(table, name) {
  return table.rules[name] ?? roomOf(table).rules.find((rule) => rule.name === name)?.usual;
}

/** @param {Table} table */
export const changedRules = (table) =>
  roomOf(table).rules.filter((rule) => ruleValue(table, rule.name) !== rule.usual);

/**
 * A deck is typed as players say it, which may take several labels.
 * @param {Table} table
 */
export const settings = (table) =>
  changedRules(table).map(({ name, control }) =>
    control === "deck" ? deckLabels(table.rules[name]) : `${name}=${table.rules[name]}`,
  );

/** @param {string} typed */
const deckLabels = (typed) => (/[一-鿿]/.test(typed) ? typed : `deck=${typed.trim().replace(/[ ,]+/g, "+")}`);

/** @param {Table} table */
export function headers(table) {
  const room = roomOf(table);
  const rules = settings(table);
  if (table.players.length !== room.usualSeats) rules.push(`seats=${table.players.length}`);
  return [
    `玩法：${room.written}`,
    `玩家：${table.players.join("，")}`,
    ...(rules.length ? [`规则：${rules.join("，")}`] : []),
    `底分：${table.base}`,
    ...labels(table),
    "残局",
  ];
}

/** @param {Pick<Table, "name" | "stage">} table */
const labels = ({ name, stage }) => [
  ...(stage ? [`轮次：${stage}`] : []),
  ...(name ? [`桌号：${name}`] : []),
];

/**
 * A lone number after 剩 would count the cards.
 * @param {string[]} cards
 */
export const shown = (cards) => (cards.length === 1 ? `1个${cards[0]}` : cards.join(" "));

/**
 * Those that are asked of a seat, or with null of the whole table.
 * @param {Offer} offer
 * @param {Form} form
 * @param {number | null} seat
 */
export function questionsFor(offer, form, seat) {
  const askedOf = seat === null ? ["table"] : seat === form.winner ? ["player"] : ["player", "loser"];
  return offer.questions.filter(({ of }) => askedOf.includes(of));
}

/**
 * Those of a loser's cards that were tapped, where the table asks for them.
 * @param {Offer} offer
 * @param {Form} form
 * @param {number} seat
 */
export const cardsNamed = (offer, form, seat) =>
  offer.asksCards ? (form.cards?.[seat] ?? []).slice(0, form.left[seat]) : [];

/**
 * The length of each bomb, where that matters. One that was not tapped is of the shortest kind.
 * @param {Offer} offer
 * @param {Form} form
 */
export function bombSizes({ bombSizes: possible }, form) {
  const count = possible.length ? (form.told.bombs ?? 0) : 0;
  return Array.from({ length: count }, (_, place) => Math.max(form.bombSizes?.[place] ?? 0, possible[0]));
}

/**
 * @param {Question} question
 * @param {number | null} seat
 */
export const answerKey = (question, seat) => (seat === null ? question.what : `${question.what}/${seat}`);

/**
 * @param {Table} table
 * @param {Offer} offer
 * @param {Form} form
 * @param {number | null} round
 */
export function scoreLines(table, offer, form, round = null) {
  const told = (/** @type {number | null} */ seat) =>
    questionsFor(offer, form, seat)
      .map((question) => question.says[form.told[answerKey(question, seat)] ?? 0] ?? "?")
      .filter(Boolean);
  /** @param {number} seat */
  function left(seat) {
    const named = cardsNamed(offer, form, seat);
    const unknown = Array(form.left[seat] - named.length).fill("?");
    return named.length ? ` ${shown([...named, ...unknown])}` : `${form.left[seat]}张`;
  }
  const hands = table.players.map((name, seat) => {
    const hand = seat === form.winner ? "出完" : `剩${left(seat)}`;
    return `${name}：${hand}${told(seat)
      .map((fact) => `（${fact}）`)
      .join("")}`;
  });
  const sizes = bombSizes(offer, form).map((size) => `${size}张`);
  const bombs = sizes.length ? [`炸弹：${sizes.join("，")}`] : told(null);
  return [...headers(table), ...(round ? [`第${round}局`] : []), ...bombs, ...hands];
}

/**
 * @param {Table} table
 * @param {string[]} scores by seat, each with its sign
 * @param {number | null} round
 */
export function plainLines(table, scores, round = null) {
  return [
    ONLY_SCORES,
    ...(round ? [`第${round}局`] : []),
    ...labels(table),
    `玩家：${table.players.join("，")}`,
    `结算：${table.players.map((name, seat) => `${name} ${scores[seat]}`).join("，")}`,
  ];
}

/**
 * @param {string} text of a game that names no stage
 * @param {string} stage
 */
export const inStage = (text, stage) => text.replace("\n", `\n${labels({ name: "", stage })}\n`);

/**
 * A penalty that belongs to no game.
 * @param {string} penalty its line
 * @param {string} stage
 */
export const fineLines = (penalty, stage) => [ONLY_SCORES, ...labels({ name: "", stage }), penalty];

/**
 * @param {string} name
 * @param {string} amount
 * @param {string} reason
 */
export function penaltyLine(name, amount, reason) {
  const why = reason.replace(/[()（）#＃;；]/g, " ").trim();
  return `罚分：${name} ${amount}${why && `（${why}）`}`;
}

const ONLY_SCORES = "只记分";
export const CONFIRMED = "确认";
export const VOID = "作废";
