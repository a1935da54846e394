// The score form: who won, what the others held, and whatever else this room counts.

import { button, choices, panel, row, stepper, toggle, unanswered } from "./controls.js";
import { h, range } from "./dom.js";
import { answerKey, bombSizes, cardsNamed, questionsFor, scoreLines } from "./notation.js";
import { offerAt } from "./offer.js";
import { plainForm } from "./plain.js";
import { scores, verdict, working } from "./ruling.js";
import { redraw, say } from "./state.js";
import { baseChoices } from "./table.js";

/** @import {Asking} from "./python.js" */
/** @import {Filled, Form, Offer, Table} from "./types.js" */
/** @typedef {(form: Form) => void} SetForm */

/** @type {Form} */
export const BLANK = { winner: null, left: [], told: {} };
let longHands = false;

/** @param {Form} form */
export const isBlank = (form) => (form.scores ? !form.scores.some(Boolean) : form.winner === null);

/**
 * The next game is kept the same way as the last: by its cards, or by its scores.
 * @param {Form} form
 */
export const blankLike = (form) => (form.scores ? { ...BLANK, scores: [] } : BLANK);

/**
 * The form's fields, and once they are filled in, its lines and the ruling on them.
 * @param {{table: Table, setTable: (table: Table) => void, form: Form, set: SetForm}} state
 * @param {Asking<"rulings">} asking
 */
export function scoreForm(state, asking) {
  const { fields, waiting, linesOf } = state.form.scores ? plainForm(state) : cardsForm(state);
  if (!linesOf) {
    asking.forget();
    return { fields, result: waiting };
  }
  const text = linesOf(null).join("\n");
  const asked = asking.about(text);
  const ruling = asked.reply?.games[0];
  const shown = ruling?.sheet
    ? [scores(ruling.sheet.scores), ruling.sheet.why && h("small.provisional", {}, ruling.sheet.why)]
    : ruling
      ? verdict(ruling)
      : unanswered(asked);
  return {
    fields: [...fields, ruling?.sheet && !state.form.scores && working(ruling.sheet)],
    result: h("div", { id: "answer", role: "status", "aria-busy": asked.stale }, shown),
    settled: ruling?.sheet && !asked.stale ? { ruling, text, linesOf } : undefined,
  };
}

/**
 * @param {{table: Table, setTable: (table: Table) => void, form: Form, set: SetForm}} state
 * @returns {Filled}
 */
function cardsForm({ table, setTable, form, set }) {
  const offer = offerAt(table);
  const seats = table.players.map((name, seat) => /** @type {[number, string]} */ ([seat, name]));
  const started = form.winner !== null && form.winner < seats.length;
  const losers = seats.filter(([seat]) => seat !== form.winner);
  const missing = losers.filter(([seat]) => !form.left[seat]).map(([, name]) => name);
  const winners = choices(say("who-won"), seats, form.winner, (winner) => set({ ...form, winner }));
  // Bombs come first: below the hands they would be off the screen, and forgotten.
  const bombs = started
    ? [...questions(table, offer, form, form.winner, set), ...questions(table, offer, form, null, set)]
    : [];
  const fields = [panel(say("who-won"), winners, bombs, started && bombLengths(offer, form, set))];
  if (started) {
    fields.push(
      ...losers.map(([seat]) =>
        panel(
          "",
          cardsLeft(table, offer, form, seat, set),
          whichCards(table, offer, form, seat, set),
          questions(table, offer, form, seat, set),
        ),
      ),
      panel("", row(say("base"), baseChoices(table, setTable))),
    );
  }
  if (!started) {
    fields.push(button(".link", say("by-scores"), () => set({ ...form, scores: [] })));
    return { fields, waiting: h("p.waiting", { role: "status" }, say("pick-winner")) };
  }
  if (missing.length) {
    const next = say("still-missing", { names: missing.join(say("comma")) });
    return { fields, waiting: h("p.waiting", { role: "status" }, next) };
  }
  if (!offer.sure) {
    const attributes = { id: "answer", role: "status", "aria-busy": !offer.problem };
    return { fields, waiting: h("div", attributes, unanswered(offer)) };
  }
  return { fields, linesOf: (round) => scoreLines(table, offer, form, round) };
}

/**
 * The numbers fold away once one is chosen, so that the next player's come into view.
 * @param {Table} table
 * @param {Offer} offer
 * @param {Form} form
 * @param {number} seat
 * @param {SetForm} set
 */
function cardsLeft(table, offer, form, seat, set) {
  const name = table.players[seat];
  const label = say("how-many", { name });
  const choose = (/** @type {number} */ count) =>
    set({ ...form, left: table.players.map((_, each) => (each === seat ? count : (form.left[each] ?? 0))) });
  if (form.left[seat]) {
    const chosen = button(".chosen", say("cards-left", { count: form.left[seat] }), () => choose(0), {
      "aria-description": label,
    });
    return row(h("h2", {}, name), chosen);
  }
  const { usuallyHeld, mostHeld: most } = offer;
  const last = longHands ? most : Math.min(usuallyHeld, most);
  const numbers = range(1, last).map((count) => button(".chip", String(count), () => choose(count)));
  const showAll = () => {
    longHands = true;
    redraw();
  };
  const more = last < most && button(".chip", "⋯", showAll, { "aria-label": say("more-cards") });
  const follow = `${form.winner} ${form.left}`;
  return h(
    "div",
    { "data-follow": follow },
    h("h2", {}, label),
    h("div.numbers", { role: "group", "aria-label": label }, numbers, more),
  );
}

/**
 * @param {Offer} offer
 * @param {Form} form
 * @param {SetForm} set
 */
function bombLengths(offer, form, set) {
  const sizes = bombSizes(offer, form);
  const rows = sizes.map((size, place) => {
    const label = say("bomb-size", { number: place + 1 });
    const resize = (/** @type {number} */ to) =>
      set({ ...form, bombSizes: Object.assign([...sizes], { [place]: to }) });
    return row(
      label,
      stepper(label, size, [Math.min(...offer.bombSizes), Math.max(...offer.bombSizes)], resize),
    );
  });
  return h("div", {}, rows);
}

/**
 * Where the score turns on them. A tap on a card takes it back, and the keys fold away once all are named.
 * @param {Table} table
 * @param {Offer} offer
 * @param {Form} form
 * @param {number} seat
 * @param {SetForm} set
 */
function whichCards(table, offer, form, seat, set) {
  if (!offer.asksCards || !form.left[seat]) return null;
  const named = cardsNamed(offer, form, seat);
  const name = (/** @type {string[]} */ cards) =>
    set({
      ...form,
      cards: table.players.map((_, each) => (each === seat ? cards : (form.cards?.[each] ?? []))),
    });
  const faces = named.map((card, place) => {
    const label = offer.keys.find((key) => key.card === card)?.label ?? card;
    return button(".chip", label, () => name(named.filter((_, each) => each !== place)), {
      "aria-pressed": true,
      "aria-label": say("take-back-card", { card: label }),
    });
  });
  const keys = offer.keys.map(({ card, label }) => button(".chip", label, () => name([...named, card])));
  const label = say("which-cards", { name: table.players[seat] });
  return h(
    "div.which-cards",
    {},
    h("small", {}, label),
    h(
      "div.numbers",
      {},
      faces,
      range(named.length + 1, form.left[seat]).map(() => h("span.unnamed", {}, "?")),
    ),
    named.length < form.left[seat] && h("div.numbers", { role: "group", "aria-label": label }, keys),
  );
}

/**
 * @param {Table} table
 * @param {Offer} offer
 * @param {Form} form
 * @param {number | null} seat null for the whole table
 * @param {SetForm} set
 */
function questions(table, offer, form, seat, set) {
  if (seat !== null && seat !== form.winner && !form.left[seat]) return [];
  return questionsFor(offer, form, seat).map((question) => {
    const key = answerKey(question, seat);
    const value = form.told[key] ?? 0;
    const named =
      seat === null
        ? question.label
        : say("question-of", { name: table.players[seat], label: question.label });
    const answer = (/** @type {number} */ number) => {
      const others = Object.entries(form.told).filter(
        ([each]) => !(question.onlyOne && each.startsWith(question.what)),
      );
      set({ ...form, told: { ...Object.fromEntries(others), [key]: number } });
    };
    const control = question.counted
      ? stepper(named, value, [0, question.says.length - 1], answer)
      : toggle(named, value > 0, (on) => answer(Number(on)));
    return row(seat === form.winner ? named : question.label, control);
  });
}
