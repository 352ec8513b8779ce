// The page's side of a worker, which takes one question at a time.
import { notify } from "./dom.js";

/** @typedef {import("./engine.js").Rating} Rating */
/** @typedef {{saved: string, level?: string}} Question With no level, it asks for ratings. */
/** @typedef {{move?: number, rating?: Rating}} Answer The last one has no rating. */

export class Computer {
  /** @type {Worker | null} */
  #worker = null;
  #busy = false;
  #pause = 0;
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Asks for a move. It comes no sooner than the eye can follow.
   * @param {string} saved
   * @param {string} level
   * @param {(cell: number | null) => void} onMove Gets null if the worker fails.
   */
  choose(saved, level, onMove) {
    const due = performance.now() + 250;
    this.#ask({ saved, level }, ({ move }) => {
      this.#pause = setTimeout(() => onMove(move ?? null), due - performance.now());
    });
  }

  /**
   * Asks what each move is worth.
   * @param {string} saved
   * @param {(rating: Rating | null) => void} onRating Gets null at the end.
   */
  rate(saved, onRating) {
    this.#ask({ saved }, ({ rating }) => onRating(rating ?? null));
  }

  /** A thinking worker reads no messages, so it is replaced. */
  cancel() {
    clearTimeout(this.#pause);
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#busy = false;
  }

  /**
   * @param {Question} question It takes the place of any earlier one.
   * @param {(answer: Answer) => void} onAnswer
   */
  #ask(question, onAnswer) {
    this.cancel();
    this.#busy = true;
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => {
      this.cancel();
      notify("The computer could not think. Try a reload.");
      onAnswer({});
    };
    this.#worker.onmessage = ({ data }) => {
      this.#busy = "rating" in data;
      onAnswer(data);
    };
    this.#worker.postMessage({ module: this.#module, ...question });
  }
}
