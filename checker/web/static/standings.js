// What Python makes of the open evening. Every screen shares the one answer.

import { about } from "./evenings.js";
import { eveningText } from "./games.js";
import { ask, Asking } from "./python.js";
import { load } from "./store.js";

const asking = new Asking("evening");

/** Whether what is posted says who pays whom. */
export const postsTransfers = () => load("transfers", true);

export function standingsNow() {
  const text = eveningText();
  if (text) return asking.about(text, undefined, { date: about().date });
  asking.forget();
  return { reply: null, stale: false, problem: "", retry() {} };
}

/** @param {string} text of the evening */
export const standingsOf = async (text) =>
  text ? ask("evening", text, undefined, { date: about().date }) : null;
