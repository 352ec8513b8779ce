// Turns clicks, taps and keys into a person's moves.
import { element, isTyping } from "./dom.js";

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
  aimed = null;
  /** @type {number | null} The cell under the mouse, or the one that the keys last went to. */
  #pointed = null;
  #byTouch = false;
  #board;
  #turns;
  #onAim;

  /**
   * @param {import("./board.js").BoardView} board
   * @param {import("./turns.js").Turns} turns
   * @param {() => void} onAim
   */
  constructor(board, turns, onAim) {
    this.#board = board;
    this.#turns = turns;
    this.#onAim = onAim;
    board.grid.onpointerdown = ({ pointerType }) => (this.#byTouch = pointerType === "touch");
    board.grid.onpointerover = ({ pointerType, target }) =>
      this.#point(pointerType === "touch" ? null : board.cellOf(target));
    board.grid.onpointerleave = () => this.#point(null);
    board.grid.onclick = (event) => this.#click(event);
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** Forgets what was chosen in a position that is gone. */
  clear() {
    this.aimed = this.#pointed = null;
  }

  drawGhost() {
    if (this.aimed !== null) return this.#board.drawGhost(this.aimed, "aimed");
    const move = this.#pointed === null ? null : this.#turns.moveAt(this.#pointed);
    this.#board.drawGhost(move, "pointed");
  }

  /** @param {number | null} cell */
  #point(cell) {
    this.#pointed = cell;
    this.drawGhost();
  }

  /** @param {number | null} move */
  #aim(move) {
    this.aimed = move;
    this.#onAim();
  }

  /** @param {MouseEvent} event */
  #click({ target, detail: clicks }) {
    const cell = this.#board.cellOf(target);
    if (cell === null) return;
    this.#board.moveCursor(cell);
    const move = this.#turns.moveAt(cell);
    const mustAim = this.#byTouch && this.#board.cellWidth < fingerWidth;
    if (mustAim && move !== this.aimed) this.#aim(move);
    // The rest of a double click is no move: under gravity it would drop the opponent's mark.
    else if (mustAim || clicks <= 1) this.#turns.play(move, "person");
  }

  /**
   * The arrows work from anywhere but a field, and Enter from wherever it has no other job.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const { key, target, repeat } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented || isTyping())
      return;
    const onBoard = this.#board.cellOf(target) !== null;
    const step = keySteps[key];
    if (step && (onBoard || key.startsWith("Arrow"))) {
      this.#board.step(...step);
      this.#pointed = this.#board.cursor;
      this.#aim(null);
    } else if (key === "Enter" && repeat) {
      // A held key would run on from the last move through "Play again".
    } else if (onBoard ? key === "Enter" || key === " " : key === "Enter" && !hasOwnEnter(target)) {
      if (!repeat) this.#confirm();
    } else {
      return;
    }
    event.preventDefault();
  }

  #confirm() {
    if (this.#turns.state.over) return element("again").click();
    this.#board.step(0, 0);
    this.#turns.play(this.#turns.moveAt(this.#board.cursor), "person");
  }
}

/** @param {EventTarget | null} target */
const hasOwnEnter = (target) => target instanceof Element && target.matches("button, input");
