// Pasted games on their way into the evening. Python says which are new, known or corrected.

import { button, choices, objection, panel } from "./controls.js";
import { h } from "./dom.js";
import { about, aliases, setAbout, setAlias } from "./evenings.js";
import { addToEvening, allGames, keep } from "./games.js";
import { Asking } from "./python.js";
import { scores } from "./ruling.js";
import { redraw, say, undoably } from "./state.js";

/** @import {Arrival, Arrivals, Context, Summary} from "./types.js" */

const MOST_LISTED = 60; // of the new games; every other kind needs a look
const asking = new Asking("arrivals");
/** @type {WeakMap<Arrival, number>} the option that was tapped */
const chosen = new WeakMap();

const kept = () => allGames().map(({ text, deleted, source }) => ({ text, deleted, source }));

/**
 * @param {string} text
 * @param {Context} context
 */
export function arrivalsIn(text, context) {
  const { title, date } = about();
  return asking.about(text, context, { kept: kept(), aliases: aliases(), title, date });
}

export const forgetArrivals = () => asking.forget();

/** @param {Arrival} arrival */
const choiceFor = (arrival) => chosen.get(arrival) ?? (arrival.mustChoose ? null : 0);

/** @param {Arrival} arrival */
function optionOf(arrival) {
  const choice = choiceFor(arrival);
  return choice === null ? { does: "choose", writes: [] } : arrival.options[choice];
}

/**
 * Whether the list says all there is to say of the text, which then needs no rulings.
 * @param {Arrivals} reply
 */
export const speaksForItself = ({ messages, notes, problems }) =>
  messages > 0 || (notes.length > 0 && !problems.length);

/**
 * As in `2 new, 1 corrected`.
 * @param {Arrival[]} arrivals
 */
function counts(arrivals) {
  const parts = ["choose", "add", "replace", "restore", "delete", "known", "skip"].map((does) => {
    const count = arrivals.filter((arrival) => optionOf(arrival).does === does).length;
    return count && say(`count-${does}`, { count });
  });
  return parts.filter(Boolean).join(say("pause"));
}

/** @param {Summary} game */
export const summary = (game) => [
  scores(game.scores),
  ...game.remarks.map((text) => h("small.remark", {}, text)),
];

/** @param {Arrival} arrival */
function entry(arrival) {
  const { kind, game, before, options } = arrival;
  const labels = options.map(
    ({ does }, place) => /** @type {[number, string]} */ ([place, say(`do-${does}`)]),
  );
  const choose = (/** @type {number} */ place) => {
    chosen.set(arrival, place);
    redraw();
  };
  return h(
    `div.arrival.${kind}`,
    {},
    h("b", {}, game.name),
    kind !== "new" && h("p.remark", {}, say(`arrival-${kind}`)),
    summary(game),
    before && h("div.before", {}, h("small", {}, say("kept-now")), summary(before)),
    options.length > 1 && choices(game.name, labels, choiceFor(arrival), choose),
  );
}

/** @param {Arrivals} reply */
export function arrivalList(reply) {
  const { arrivals, problems, notes, messages, rest } = reply;
  const alone = speaksForItself(reply);
  const toDecide = arrivals.filter((arrival) => arrival.options.length > 1);
  // Other text has its rulings below, which show each game.
  const added = alone ? arrivals.filter((arrival) => arrival.kind === "new").slice(0, MOST_LISTED) : [];
  const plain = !alone && arrivals.every((arrival) => arrival.kind === "new");
  return [
    ...[...problems, ...notes].map(objection),
    messages > 0 && rest && objection(say("more-text")),
    !plain && arrivals.length > 0 && panel(counts(arrivals), [...toDecide, ...added].map(entry)),
  ];
}

/** @param {Arrivals} reply */
function add(reply) {
  const games = allGames();
  const writes = [...reply.renames, ...reply.arrivals.flatMap((arrival) => optionOf(arrival).writes)];
  setAbout({ title: reply.title, date: reply.date });
  for (const [old, name] of Object.entries(reply.aliases)) setAlias(old, name);
  for (const { place, ...game } of writes) if (place !== null) keep({ ...game, key: games[place].key });
  addToEvening(writes.flatMap(({ place, ...game }) => (place === null ? [game] : [])));
}

/**
 * @param {Arrivals} reply
 * @param {boolean} stale
 * @param {(text: string) => void} setText for what is left to look at
 */
export function addButton(reply, stale, setText) {
  const asked = JSON.stringify(kept());
  function addAll() {
    if (asked !== JSON.stringify(kept())) return redraw(); // another tab has only just changed the games
    undoably(counts(reply.arrivals), () => {
      add(reply);
      setText(reply.rest);
    });
  }
  if (!reply.arrivals.length)
    return (
      reply.rest &&
      button(".primary", say("see-rest"), () => undoably(say("cleared"), () => setText(reply.rest)), {
        disabled: stale,
      })
    );
  const undecided = reply.arrivals.some((arrival) => choiceFor(arrival) === null);
  return button(".primary", say(undecided ? "choose-first" : "add-to-evening"), addAll, {
    disabled: stale || undecided,
  });
}
