// The notice: a message that floats over the page until the next click, tap or key.
import { element } from "./dom.js";

/** @param {string} text Empty for none. */
export function notify(text) {
  element("notice").textContent = text;
}

/**
 * The rest of a double click or a held key is not a new press.
 * @param {MouseEvent | KeyboardEvent} event
 */
function clearOnNewPress(event) {
  const isRepeat = event instanceof KeyboardEvent ? event.repeat : event.detail > 1;
  if (!isRepeat) notify("");
}

// These listen first, so that the action that clears one notice can give another.
addEventListener("mousedown", clearOnNewPress, { capture: true });
addEventListener("keydown", clearOnNewPress, { capture: true });
