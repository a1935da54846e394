// Saving a change that Python must first read.

import { actions, button } from "./controls.js";
import { ask, messageOf } from "./python.js";
import { closePage, pages, say, tell } from "./state.js";

/**
 * One game in the form in which it is kept. Fails with the reason why it cannot be.
 * @param {string[]} lines
 */
export async function recordOf(lines) {
  const { records, games } = await ask("rulings", lines.join("\n"));
  if (records.length !== 1) throw new Error(games.length === 1 ? games[0].headline : say("one-game"));
  return records[0];
}

/**
 * Gives a function that draws one page's Save button. It saves once however often it is tapped, and then closes
 * the page; or it tells why not.
 * @returns {(save: (() => Promise<void>) | null) => Element}
 */
export function saveButton() {
  let saving = false;
  /** @param {() => Promise<void>} save */
  async function saveAndClose(save) {
    if (saving) return;
    saving = true;
    const page = pages.at(-1);
    try {
      await save();
      if (page === pages.at(-1)) closePage();
    } catch (error) {
      saving = false;
      tell(messageOf(error));
    }
  }
  return (save) =>
    actions(button(".primary", say("save"), () => save && saveAndClose(save), { disabled: !save }));
}
