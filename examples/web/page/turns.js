// The game in hand: whose turn it is, the computer's moves, hints and undo.
import { marks, opponent } from "./engine.js";
import { players } from "./match.js";

/** @typedef {"open" | "person" | "computer" | "undo" | "players" | "hint"} Change */

export class Turns {
  /** @type {number | "wanted" | null} */
  hint = null;
  #engine;
  #computer;
  #onChange;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./computer.js").Computer} computer
   * @param {(change: Change) => void} onChange
   */
  constructor(engine, computer, onChange) {
    this.#engine = engine;
    this.#computer = computer;
    this.#onChange = onChange;
    this.state = engine.state();
  }

  get personToMove() {
    return !this.state.over && !players()[this.state.toMove].level;
  }

  /** How many moves lead back to a person's last turn; 0 if there was none. */
  get undoCount() {
    const now = players();
    if (marks.every((mark) => now[mark].level)) return 0;
    const count = now[opponent(this.state.toMove)].level ? 2 : 1;
    return count <= this.state.moves ? count : 0;
  }

  /**
   * @param {number} cell
   * @returns {number | null} The move that a person makes by choosing it now.
   */
  moveAt(cell) {
    return this.personToMove ? this.#engine.moveAt(cell) : null;
  }

  /**
   * @param {number} cell
   * @param {"person" | "computer"} by
   */
  play(cell, by) {
    if (this.#engine.play(cell)) this.resume(by);
  }

  undo() {
    for (let count = this.undoCount; count > 0; count--) this.#engine.undo();
    this.resume("undo");
  }

  askForHint() {
    if (this.hint === "wanted") return;
    this.#computer.choose(this.state.saved, "best", (cell) => {
      this.hint = cell;
      this.#onChange("hint");
    });
    this.hint = "wanted";
    this.#onChange("hint");
  }

  /**
   * Takes up the engine's game, and lets the computer move if it is its turn.
   * @param {Change} change
   */
  resume(change) {
    this.#computer.cancel();
    this.hint = null;
    const { over, toMove, saved } = (this.state = this.#engine.state());
    const { level } = players()[toMove];
    if (!over && level) this.#computer.choose(saved, level, (cell) => this.play(cell, "computer"));
    this.#onChange(change);
  }
}
