// Entering a finished game as its table's next round.

import { openEvening } from "./evenings.js";
import { addGames, eveningText } from "./games.js";
import { messageOf } from "./python.js";
import { recordOf } from "./saving.js";
import { standingsOf } from "./standings.js";
import { currentTable, say, tell, undoably } from "./state.js";
import { forgetChosenRound, gamesAt, nextRound } from "./tables.js";

let entering = false;

/**
 * @param {(round: number) => string[]} linesOf
 * @param {() => void} clear the taps that made the game
 * @param {number} [chosen] another number than the next
 */
export async function enterGame(linesOf, clear, chosen) {
  if (entering) return;
  entering = true;
  try {
    const [table, id, text] = [currentTable(), openEvening(), eveningText()];
    const evening = await standingsOf(text);
    const next = nextRound(table, evening);
    const round = chosen ?? next;
    if (gamesAt(table, evening).some((game) => game.round === round && !game.void)) {
      forgetChosenRound();
      throw new Error(say("round-taken", { round, next }));
    }
    const record = await recordOf(linesOf(round));
    // Tabs share their taps, so another may have entered this very game meanwhile.
    if (id !== openEvening() || text !== eveningText()) throw new Error(say("changed-meanwhile"));
    undoably(say("round-added", { round }), () => {
      addGames([record]);
      clear();
    });
  } catch (error) {
    tell(messageOf(error));
  } finally {
    entering = false;
  }
}
