// The list of evenings, and starting another.

import { actions, button, panel } from "./controls.js";
import { h } from "./dom.js";
import { about, allEvenings, forgetEvening, newEveningId, openEvening } from "./evenings.js";
import { games, timeOf } from "./games.js";
import { closePage, openPage, say, undoably } from "./state.js";
import { goToEvening } from "./tables.js";

const STALE = 12 * 60 * 60 * 1000; // since the last game: no evening has such a pause

const startAnew = () => undoably(say("evening-started"), () => goToEvening(newEveningId()));

/** So that this week's games are not added to last week's. */
export function staleEvening() {
  const last = games().at(-1);
  if (!last || Date.now() - timeOf(last) < STALE) return null;
  const text = h("p", {}, say("stale-evening", { date: about().date }));
  return h("div.trouble", {}, text, button(".once", say("new-evening"), startAnew));
}

const others = () => allEvenings().filter(({ id }) => id !== openEvening());

export function eveningButtons() {
  const count = others().length;
  const begun = allEvenings().length > count;
  return actions(
    begun && button(".once", say("new-evening"), startAnew),
    count > 0 && button("", say("past-evenings-count", { count }), openPast),
  );
}

function openPast() {
  /** @param {ReturnType<typeof allEvenings>[number]} evening */
  function entry({ id, date, title }) {
    const name = `${date} ${title}`.trim();
    function open() {
      undoably(say("evening-opened", { name }), () => goToEvening(id));
      closePage();
    }
    const remove = () => undoably(say("evening-deleted", { name }), () => forgetEvening(id));
    const count = games(id).length;
    const label = [
      h("b", {}, name),
      h("small", {}, [say("games-count", { count }), ...(about(id).table?.players ?? [])].join(" ")),
    ];
    return h(
      "div.past",
      {},
      button(".round", label, open),
      button(".remove", "×", () => confirmRemoval(name, remove), {
        "aria-label": say("delete-evening", { name }),
      }),
    );
  }
  const draw = () => ({ body: [h("p.hint", {}, say("past-hint")), panel("", others().map(entry))] });
  openPage({ title: say("past-evenings"), draw });
}

/**
 * This is the one thing that cannot be had back later.
 * @param {string} name
 * @param {() => void} remove
 */
function confirmRemoval(name, remove) {
  function removeAndClose() {
    remove();
    closePage();
  }
  const draw = () => ({
    body: [panel(name, h("p", {}, say("delete-evening-hint")))],
    dock: actions(button(".danger", say("delete-for-good"), removeAndClose)),
  });
  openPage({ title: say("past-evenings"), draw });
}
