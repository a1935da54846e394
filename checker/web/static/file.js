// Opening a text or CSV file.

import { h } from "./dom.js";
import { messageOf } from "./python.js";
import { say, setup, tell } from "./state.js";

/**
 * Notepad and Excel save Chinese in one of these. UTF-16 comes with its mark, and GBK is seldom valid UTF-8.
 * @param {Uint8Array} bytes
 */
function decoded(bytes) {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  for (const encoding of utf16 ? [utf16] : ["utf-8", "gb18030"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text;
    } catch {
      // The next one may fit.
    }
  }
  throw new Error(say("not-text"));
}

/** @param {File} file */
async function textOf(file) {
  if (file.size > setup.mostBytes) throw new Error(say("too-long", { limit: setup.mostBytes / 1024 }));
  const text = decoded(new Uint8Array(await file.arrayBuffer()));
  if (!text.trim()) throw new Error(say("empty-file"));
  return text.replace(/\r\n?/g, "\n");
}

/** @param {(text: string) => void} use */
export function fileButton(use) {
  /** @param {Event} event */
  async function open(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) await textOf(file).then(use, (error) => tell(messageOf(error)));
    input.value = "";
  }
  const input = h("input", { type: "file", "aria-label": say("open-file"), onchange: open });
  return h("label.button.file", {}, say("open-file"), input);
}
