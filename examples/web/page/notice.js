// The notice: a message that floats over the page until the next click, tap or key.
import { element } from "./dom.js";

/** @param {string} text Empty for none. */
export function notify(text) {
  element("notice").textContent = text;
}

// These listen first, so that the action that clears one notice can give another.
addEventListener("mousedown", () => notify(""), { capture: true });
addEventListener("keydown", () => notify(""), { capture: true });
