// What the page keeps in the browser. A value that cannot be stored stays in memory, and `trouble` says so.

const PREFIX = "gdylint.";
/** @type {Map<string, string | null>} null stands for a deletion */
const unsaved = new Map();
/** @type {"full" | "off" | null} */
export let trouble = null;

/** @type {Map<string, string | null> | null} what each key held before the act that `undoable` is watching */
let journal = null;

/** @param {string} key */
function read(key) {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function write(key, text) {
  if (journal && !journal.has(key)) journal.set(key, read(key));
  unsaved.set(key, text);
  trouble = null;
  for (const [each, text] of unsaved) {
    try {
      if (text === null) localStorage.removeItem(PREFIX + each);
      else localStorage.setItem(PREFIX + each, text);
      unsaved.delete(each);
    } catch (error) {
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "off";
    }
  }
}

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function load(key, otherwise) {
  try {
    return JSON.parse(read(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null deletes it
 */
export const save = (key, value) => write(key, value === null ? null : JSON.stringify(value));

/**
 * Does something, and gives the function that takes back all that it saved. That function does nothing, and
 * returns false, if another tab has changed any of it since.
 * @param {() => void} act
 */
export function undoable(act) {
  /** @type {Map<string, string | null>} */
  const before = (journal = new Map());
  try {
    act();
  } finally {
    journal = null;
  }
  const after = new Map([...before.keys()].map((key) => [key, read(key)]));
  return () => {
    if ([...after].some(([key, text]) => read(key) !== text)) return false;
    for (const [key, text] of before) write(key, text);
    return true;
  };
}

/** @param {string} start */
export function keysFrom(start) {
  /** @type {string[]} */
  let stored = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    trouble = "off";
  }
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start) && unsaved.get(key) !== null).sort();
}

/** Whether the browser has promised not to clear the storage by itself. Null until it has said. */
export let lasting = /** @type {boolean | null} */ (null);

/**
 * Over plain http there is nobody to ask.
 * @param {"persist" | "persisted"} question the first asks for the promise, and the second only about it
 */
export async function askWhetherLasting(question) {
  lasting = (await navigator.storage?.[question]?.().catch(() => false)) ?? false;
  dispatchEvent(new Event("redraw"));
}
