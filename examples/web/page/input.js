// Turns clicks, taps and keys into a person's moves.
import { element, isTyping } from "./dom.js";
import { notify } from "./notice.js";

/**
 * A move that is not played yet. The mouse or the keys point at it, or a first tap has aimed at it.
 * @typedef {{move: number, how: "pointed" | "aimed"}} Choice
 */

/** The narrowest cell, in pixels, that a finger hits at the first try. */
const fingerWidth = 36;

/** @type {Record<string, [number, number] | undefined>} */
const keySteps = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class Input {
  /** @type {number | null} The move that a first tap chose, and that a second will play. */
  #aimed = null;
  /** @type {number | null} The cell under the mouse, or the one that the keys last went to. */
  #pointed = null;
  #byTouch = false;
  #board;
  #turns;
  #onChoice;

  /**
   * @param {import("./board.js").BoardView} board
   * @param {import("./turns.js").Turns} turns
   * @param {() => void} onChoice
   */
  constructor(board, turns, onChoice) {
    this.#board = board;
    this.#turns = turns;
    this.#onChoice = onChoice;
    const { grid } = board;
    grid.addEventListener("pointerdown", ({ pointerType }) => {
      this.#byTouch = pointerType === "touch";
    });
    grid.addEventListener("pointerover", ({ pointerType, target }) => {
      this.#point(pointerType === "touch" ? null : board.cellOf(target));
    });
    grid.addEventListener("pointerleave", () => this.#point(null));
    grid.addEventListener("click", (event) => this.#click(event));
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** @returns {Choice | null} */
  get choice() {
    if (this.#aimed !== null) return { move: this.#aimed, how: "aimed" };
    const move = this.#pointed === null ? null : this.#turns.moveAt(this.#pointed);
    return move === null ? null : { move, how: "pointed" };
  }

  /** Forgets what was chosen in a position that is gone. */
  clear() {
    this.#aimed = this.#pointed = null;
  }

  /** @param {number | null} cell */
  #point(cell) {
    this.#pointed = cell;
    this.#onChoice();
  }

  /** @param {MouseEvent} event */
  #click({ target, detail: clicks }) {
    const cell = this.#board.cellOf(target);
    if (cell === null) return;
    this.#board.moveCursor(cell);
    // A finger cannot point, so only a first tap can bring up the explanation of a foul.
    const isFoul = this.#turns.state.fouls.some((foul) => foul.cell === cell);
    const mustAim = this.#byTouch && (this.#board.cellWidth < fingerWidth || isFoul);
    // The rest of a double click is no move: under gravity it would drop the opponent's mark.
    if (mustAim || clicks <= 1) this.#choose(cell, mustAim);
  }

  /**
   * @param {number} cell
   * @param {boolean} mustAim Whether a move must be chosen twice to be played.
   */
  #choose(cell, mustAim) {
    const { personToMove, state } = this.#turns;
    const move = this.#turns.moveAt(cell);
    if (move === null && personToMove && state.rules.gravity) {
      notify(`Column ${this.#board.columnName(cell)} is full.`);
    }
    // The cell that was chosen is in view, but under gravity the mark may land far from it.
    if (move !== null && move !== cell) this.#board.followDrop(move);

    if (move !== null && (!mustAim || move === this.#aimed)) {
      this.#turns.play(move, "person");
    } else {
      this.#aimed = move;
      this.#onChoice();
    }
  }

  /**
   * The arrows work from anywhere but a field, and Enter from wherever it has no other job.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const { key, target, repeat } = event;
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (isModified || event.defaultPrevented || isTyping()) return;

    const onBoard = this.#board.cellOf(target) !== null;
    const onControl = target instanceof Element && target.matches("button, input");
    const step = onBoard || key.startsWith("Arrow") ? keySteps[key] : undefined;
    const confirms = key === "Enter" || (key === " " && (onBoard || onControl));
    if (step) {
      this.#board.step(...step);
      this.#aimed = null;
      this.#point(this.#board.cursor);
    } else if (confirms && repeat) {
      // A held key would run on from the last move through "Play again".
    } else if (confirms && !onControl) {
      this.#confirm();
    } else {
      return;
    }
    event.preventDefault();
  }

  #confirm() {
    if (this.#turns.state.over) return element("again").click();
    this.#board.step(0, 0);
    this.#choose(this.#board.cursor, false);
  }
}
