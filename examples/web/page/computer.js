// The page's side of a worker (worker.js), which takes one question at a time. If the worker fails,
// another is started and asked the same.
import { retryDelay } from "./network.js";

/** @typedef {import("./engine.js").Value} Value */

/**
 * @typedef {object} Question
 * @property {string} saved The game.
 * @property {string} [level] With a level it asks for a move, and with none for values.
 */

/**
 * @typedef {object} Answer
 * @property {number} [move]
 * @property {Value} [value]
 * @property {"whole" | "partial"} [end] On the last answer: whether the question was settled.
 */

/** The fewest milliseconds before a move, so that the eye can follow. */
const shortestThought = 250;

export class Computer {
  /** What keeps the pending question from being answered; empty if nothing does. */
  trouble = "";
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{question: Question, onAnswer: (answer: Answer) => void} | null} */
  #inHand = null;
  /** Goes to the worker with each question, and comes back with each of its answers. */
  #serial = 0;
  #failures = 0;
  /** For a move that is held back, or for the next try. */
  #timer = 0;
  #module;
  #onTrouble;

  /**
   * @param {WebAssembly.Module} module
   * @param {() => void} onTrouble
   */
  constructor(module, onTrouble) {
    this.#module = module;
    this.#onTrouble = onTrouble;
  }

  /**
   * Asks for a move.
   * @param {string} saved
   * @param {string} level
   * @param {(cell: number) => void} onMove
   */
  choose(saved, level, onMove) {
    const due = performance.now() + shortestThought;
    this.#ask({ saved, level }, ({ move }) => {
      if (move !== undefined) this.#timer = setTimeout(() => onMove(move), due - performance.now());
    });
  }

  /**
   * Asks what each move is worth.
   * @param {string} saved
   * @param {(answer: Answer) => void} onAnswer
   */
  evaluate(saved, onAnswer) {
    this.#ask({ saved }, onAnswer);
  }

  /**
   * Withdraws the question. A worker that is choosing a move reads no messages, so it is replaced.
   * One that works on values stops when it is told to, and so keeps what it has proved.
   */
  cancel() {
    clearTimeout(this.#timer);
    this.#serial++;
    if (this.#inHand?.question.level) this.#dismissWorker();
    else if (this.#inHand) this.#worker?.postMessage({ serial: this.#serial });
    this.#inHand = null;
    this.trouble = "";
  }

  /**
   * @param {Question} question It takes the place of any earlier one.
   * @param {(answer: Answer) => void} onAnswer
   */
  #ask(question, onAnswer) {
    this.cancel();
    this.#inHand = { question, onAnswer };
    this.#send();
  }

  #send() {
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => this.#fail(event);
    const { question } = this.#inHand ?? {};
    this.#worker.postMessage({ module: this.#module, serial: this.#serial, question });
  }

  /** @param {Answer & {serial: number}} answer */
  #receive(answer) {
    if (answer.serial !== this.#serial || !this.#inHand) return;
    const { onAnswer } = this.#inHand;
    if (answer.end) this.#inHand = null;
    this.#failures = 0;
    this.trouble = "";
    onAnswer(answer);
  }

  /** @param {Event} event A script that did not load gives a plain event, with no error in it. */
  #fail(event) {
    event.preventDefault();
    this.#dismissWorker();
    if (!this.#inHand) return;
    const what = event instanceof ErrorEvent ? "its search stopped" : "worker.js did not download";
    this.trouble = `The computer could not think: ${what}. Trying again…`;
    this.#timer = setTimeout(() => this.#send(), retryDelay(++this.#failures));
    this.#onTrouble();
  }

  #dismissWorker() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }
}
