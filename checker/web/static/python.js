// The way to Python: a server, or Pyodide in a worker. Both take one text and give one back.

import { settings } from "./notation.js";
import { lang, redraw, say, setup } from "./state.js";

/** @import {Context, Replies} from "./types.js" */

// In milliseconds.
const PATIENCE = 20_000; // for a server's answer
const STALLED = 30_000; // without a byte of the downloads
const STARTING = 120_000; // for Python to start on a slow phone, once it is downloaded

/** How far Pyodide has loaded, from 0 to 1. */
export let progress = setup.downloads ? 0 : 1;
export const isTooOld = Boolean(setup.downloads) && !runsPyodide();
/** @type {Worker | null} */
let worker = null;
let hasFailed = false;
let watchdog = 0;
/** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} in the order of asking */
const waiting = [];

/** Pyodide needs Safari 16.4, which brought lookbehind, or a Chrome or Firefox of that time. */
function runsPyodide() {
  try {
    return new RegExp("(?<=a)b").test("ab") && "toSorted" in [] && "Tag" in WebAssembly;
  } catch {
    return false;
  }
}

export function start() {
  if (worker || !setup.downloads || isTooOld) return;
  if (hasFailed) reloadIfReplaced();
  progress = 0;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(setup.downloads);
  worker.onerror = giveUp;
  worker.onmessage = ({ data }) => {
    if ("progress" in data) loaded(data.progress, data.downloaded);
    else if ("reply" in data) waiting.shift()?.resolve(data.reply);
    else if ("failed" in data) waiting.shift()?.reject(new Error(say("failed")));
    else giveUp();
  };
  loaded(0, false);
}

/**
 * @param {number} share
 * @param {boolean} downloaded
 */
function loaded(share, downloaded) {
  clearTimeout(watchdog);
  if (share < 1) watchdog = window.setTimeout(giveUp, downloaded ? STARTING : STALLED);
  if (share === progress) return;
  progress = share;
  if (progress === 1) dispatchEvent(new Event("python-ready"));
  redraw();
}

function giveUp() {
  clearTimeout(watchdog);
  worker?.terminate();
  worker = null;
  hasFailed = true;
  for (const each of waiting.splice(0)) each.reject(new Error(say("not-loaded")));
  redraw();
}

/** A new build takes this one's files away, and only the page itself knows where the new ones are. */
async function reloadIfReplaced() {
  const own = new URL("setup.json", import.meta.url);
  const response = await fetch(own, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (response?.status === 404) location.reload();
}

export const isLoading = () => worker !== null && progress < 1;

/**
 * @param {string} request
 * @returns {Promise<string>}
 */
function viaWorker(request) {
  if (isTooOld) return Promise.reject(new Error(say("too-old")));
  start();
  worker?.postMessage(request);
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

/** @param {string} body */
async function viaServer(body) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PATIENCE);
  const headers = { "Content-Type": "application/json" };
  const gone = () => Promise.reject(new Error(say("server-gone")));
  const response = await fetch("answer", { method: "POST", headers, body, signal: timeout.signal }).catch(
    gone,
  );
  if (!response.ok) throw new Error(say("failed"));
  return response.text().catch(gone);
}

/**
 * @param {string} what
 * @param {string} text
 * @param {Context} [table]
 * @param {Record<string, unknown>} [more]
 */
function requestFor(what, text, table, more) {
  return JSON.stringify({
    ask: what,
    lang: lang(),
    text,
    room: table?.room,
    rules: table && settings(table).join(),
    players: table?.players.join("\n"),
    base: table?.base,
    confirm: table?.confirm ? "yes" : "",
    ...more,
  });
}

/**
 * Fails with a message for the referee.
 * @template {keyof Replies} Ask
 * @param {Ask} what
 * @param {string} text
 * @param {Context} [table] for notes that do not say where they were played
 * @param {Record<string, unknown>} [more] further fields of the request
 * @returns {Promise<Replies[Ask]>}
 */
export async function ask(what, text, table, more) {
  const request = requestFor(what, text, table, more);
  if (new Blob([request]).size > setup.mostBytes) {
    throw new Error(say("too-long", { limit: setup.mostBytes / 1024 }));
  }
  const reply = JSON.parse(await (setup.downloads ? viaWorker : viaServer)(request));
  if (reply.problem) throw new Error(reply.problem);
  return reply;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A question that a screen asks whenever it is drawn. Only one is under way at a time, however fast the taps.
 * @template {keyof Replies} Ask
 */
export class Asking {
  /** @type {Replies[Ask] | null} */
  reply = null;
  problem = "";
  answered = "";
  busy = false;

  /** @param {Ask} what */
  constructor(what) {
    this.what = what;
    addEventListener("online", () => this.problem && this.retry());
  }

  /**
   * The latest reply. It is `stale` while it still answers an earlier text.
   * @param {string} text
   * @param {Context} [table]
   * @param {Record<string, unknown>} [more]
   */
  about(text, table, more) {
    const question = requestFor(this.what, text, table, more);
    const stale = question !== this.answered;
    if (stale && !this.busy) {
      this.busy = true;
      ask(this.what, text, table, more)
        .then(
          (reply) => Object.assign(this, { reply, problem: "" }),
          (error) => Object.assign(this, { reply: null, problem: messageOf(error) }),
        )
        .then(() => {
          Object.assign(this, { answered: question, busy: false });
          redraw();
        });
    }
    return { reply: this.reply, stale, problem: stale ? "" : this.problem, retry: () => this.retry() };
  }

  forget() {
    Object.assign(this, { reply: null, answered: "" });
  }

  retry() {
    this.forget();
    redraw();
  }
}
