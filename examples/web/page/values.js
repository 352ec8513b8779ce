// "Show values": what the library has proved of each move. It has a worker of its own, so neither
// a move nor a hint waits for it.
import { element } from "./dom.js";

/** @typedef {import("./engine.js").Rating} Rating */

/**
 * A rating in words, such as "win" and " in 2", and for a small cell, such as "W2".
 * @param {Rating} rating
 */
export function wordsFor({ value, moves }) {
  const when = moves === null ? "" : moves === 0 ? " now" : ` in ${moves}`;
  return { value, when, short: value[0].toUpperCase() + (moves ?? "") };
}

export class Values {
  /** @type {Map<number, Rating>} By cell. */
  ratings = new Map();
  /** @type {string | null} */
  #saved = null;
  #working = false;
  #frame = 0;
  #computer;
  #onProgress;

  /**
   * @param {import("./computer.js").Computer} computer
   * @param {() => void} onProgress
   */
  constructor(computer, onProgress) {
    this.#computer = computer;
    this.#onProgress = onProgress;
  }

  /** @param {string | null} saved The game to rate, or null for none. */
  follow(saved) {
    if (saved === this.#saved) return;
    this.#saved = saved;
    this.#working = saved !== null;
    this.#computer.cancel();
    this.ratings.clear();
    if (saved !== null) this.#computer.rate(saved, (rating) => this.#take(rating));
  }

  drawNote() {
    const idle = this.#saved === null || this.ratings.size > 0;
    const note = this.#working ? "Working…" : idle ? "" : "None proved";
    element("values-note").textContent = note;
  }

  /** @param {Rating | null} rating Thousands may come at once, so they are drawn once a frame. */
  #take(rating) {
    if (rating) this.ratings.set(rating.cell, rating);
    else this.#working = false;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(this.#onProgress);
  }
}
