// The page for a penalty, in a game or outside any.

import { choices, field, named, panel, row } from "./controls.js";
import { penaltyLine } from "./notation.js";
import { saveButton } from "./saving.js";
import { openPage, redraw, say } from "./state.js";

const PENALTIES = ["5", "10", "20", "50"];

/**
 * @param {() => string[]} players as they are called now
 * @param {(line: string, name: string) => Promise<void>} give
 */
export function openPenalty(players, give) {
  const penalty = { name: "", amount: "", reason: "" };
  const set = (/** @type {keyof penalty} */ key) => (/** @type {string} */ value) => {
    penalty[key] = key === "amount" ? value.normalize("NFKC").replace(/[^\d.]/g, "") : value;
    redraw();
  };
  const save = saveButton();
  function draw() {
    const { name, amount, reason } = penalty;
    const ready = players().includes(name) && Number(amount) > 0;
    return {
      body: [
        panel(say("penalty-who"), choices(say("penalty-who"), named(players()), name, set("name"))),
        panel(
          say("penalty-amount"),
          choices(say("penalty-amount"), named(PENALTIES), amount, set("amount")),
          row(
            say("other-amount"),
            field(say("other-amount"), amount, set("amount"), { inputmode: "decimal", maxlength: 9 }),
          ),
          row(
            say("reason"),
            field(say("reason"), reason, set("reason"), { placeholder: say("optional"), maxlength: 60 }),
          ),
        ),
      ],
      dock: save(ready ? () => give(penaltyLine(name, amount, reason), name) : null),
    };
  }
  openPage({ title: say("penalty"), draw });
}
