// The presets and the controls of the rules. They hold nothing of their own: each asks for the
// rules in force with one change, and is then drawn again from whatever game is in hand.
import { element, onPress } from "./dom.js";
import { hasMarks } from "./engine.js";
import { notify } from "./notice.js";

/** @typedef {import("./engine.js").Rules} Rules */

// A control's id is the name of its rule. The switches are in the order of the saved format.
const numbers = /** @type {const} */ (["rows", "cols", "k"]);
const switches = /** @type {const} */ (["exact", "gravity", "misere", "renju", "caro"]);
const presets = [...document.querySelectorAll("button[data-game]")];

const wayBack = "The browser’s Back returns to the last one.";

/** @param {import("./engine.js").State} state */
const isUnderWay = (state) => hasMarks(state) && !state.over;

/**
 * Whether pressing this means going on with the current game.
 * @param {Element} pressed
 */
function isPartOfPlay(pressed) {
  const startsAnother = pressed.matches("#new, #again, #swap");
  return !startsAnother && pressed.closest("#game, #save, .options") !== null;
}

/**
 * An empty board, in the saved format.
 * @param {Rules} rules
 */
export function emptyGame(rules) {
  const words = [`${rules.rows}x${rules.cols} k${rules.k}`, ...switches.filter((id) => rules[id])];
  if (rules.first === "O") words.push("o first");
  return `${words.join(" ")}:`;
}

/**
 * What the page calls a control, such as "In a row".
 * @param {string} id
 */
const labelOf = (id) => element(id).dataset.label ?? id;

/** @param {string} reason The library's, which names the rules as the saved format does. */
function inWordsOfControls(reason) {
  return reason
    .replace(new RegExp(switches.join("|"), "g"), (id) => `“${labelOf(id)}”`)
    .replace(/\bk(\d+)/g, `“${labelOf("k")}” to be $1`);
}

export class Settings {
  #turns;
  #startGame;

  /**
   * @param {import("./turns.js").Turns} turns
   * @param {(saved: string) => string} startGame Gives the library's reason if it refuses.
   * @param {() => void} goToBoard
   */
  constructor(turns, startGame, goToBoard) {
    this.#turns = turns;
    this.#startGame = startGame;

    for (const preset of presets) {
      onPress(preset, () => {
        const before = turns.state;
        startGame(preset.getAttribute("data-game") ?? "");
        if (isUnderWay(before)) notify(`This is a new game. ${wayBack}`);
        goToBoard();
      });
    }
    for (const id of switches) {
      element(id).onchange = () => this.#change({ [id]: element(id).checked });
    }
    element("first").onchange = () => {
      this.#change({ first: element("first").value === "O" ? "O" : "X" });
    };
    for (const id of numbers) this.#watchNumber(id, goToBoard);
    // This comes before the field loses the focus, which would apply its number.
    addEventListener("mousedown", ({ target }) => {
      if (target instanceof Element && isPartOfPlay(target)) this.#protectGame();
    });
  }

  draw() {
    const { rules, unwinnable } = this.#turns.state;
    for (const id of numbers) element(id).value = String(rules[id]);
    for (const id of switches) element(id).checked = rules[id];
    element("first").value = rules.first;
    for (const preset of presets) {
      preset.ariaPressed = String(preset.getAttribute("data-game") === emptyGame(rules));
    }

    const flags = switches.filter((id) => rules[id]).map((id) => labelOf(id).toLowerCase());
    const summary = [`${rules.rows}×${rules.cols}`, `${rules.k} in a row`, ...flags];
    element("rules").textContent = summary.join(", ");
    element("remark").textContent = unwinnable ? "Nobody can win" : "";
  }

  /**
   * A number applies when its field is left, or stepped, or at Enter. Escape takes it back.
   * @param {(typeof numbers)[number]} id
   * @param {() => void} goToBoard
   */
  #watchNumber(id, goToBoard) {
    const field = element(id);
    field.onchange = field.onblur = () => {
      // A visit to another window does not end the typing.
      if (document.hasFocus()) this.#applyNumber(id);
    };
    field.onkeydown = (event) => {
      if (event.key === "Escape") this.draw();
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (this.#applyNumber(id)) goToBoard();
    };
  }

  /**
   * @param {(typeof numbers)[number]} id
   * @returns {boolean} Whether the number is now in force.
   */
  #applyNumber(id) {
    const { validity, valueAsNumber, min, max } = element(id);
    if (validity.valid) return this.#change({ [id]: valueAsNumber });
    notify(`“${labelOf(id)}” must be a whole number from ${min} to ${max}.`);
    this.draw();
    return false;
  }

  /** Whoever goes back to a game with a number half typed keeps the game, and not the number. */
  #protectGame() {
    const { state } = this.#turns;
    const typed = numbers.find((id) => element(id).valueAsNumber !== state.rules[id]);
    if (!typed || !hasMarks(state)) return;
    this.draw();
    notify(
      `“${labelOf(typed)}” is still ${state.rules[typed]}, so this game goes on. ` +
        "To start another, type the number and press Enter.",
    );
  }

  /**
   * Starts a game under the changed rules, or says why not.
   * @param {Partial<Rules>} change
   * @returns {boolean} Whether they are now in force.
   */
  #change(change) {
    const before = this.#turns.state;
    const wanted = emptyGame({ ...before.rules, ...change });
    if (wanted === emptyGame(before.rules)) return true;

    const refusal = this.#startGame(wanted);
    if (refusal) {
      notify(`That game cannot be played: ${inWordsOfControls(refusal)}.`);
      this.draw();
    } else if (isUnderWay(before)) {
      notify(`New rules start a new game. ${wayBack}`);
    }
    return !refusal;
  }
}
