// Which of the buttons by the board can be pressed, and which has the focus.
import { element, isTyping } from "./dom.js";

/**
 * @param {import("./turns.js").Turns} turns
 * @param {() => void} focusBoard Takes the focus from a button that can no longer hold it.
 */
export function drawButtons({ state, hint, personToMove, undoCount }, focusBoard) {
  const focused = document.activeElement;
  const justEnded = state.over && element("again").hidden;
  element("undo").disabled = undoCount === 0;
  element("hint").disabled = !personToMove;
  element("hint").ariaBusy = String(hint === "wanted");
  element("new").hidden = state.over;
  element("again").hidden = !state.over;
  if (justEnded && !isTyping()) element("again").focus({ preventScroll: true });
  else if (focused?.matches(":disabled, [hidden]")) focusBoard();
}
