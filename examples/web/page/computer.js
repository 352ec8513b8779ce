// The page's side of the worker.

export class Computer {
  /** @type {Worker | null} */
  #worker = null;
  #busy = false;
  #pause = 0;
  #module;
  #onFailure;

  /**
   * @param {WebAssembly.Module} module
   * @param {() => void} onFailure
   */
  constructor(module, onFailure) {
    this.#module = module;
    this.#onFailure = onFailure;
  }

  /**
   * Asks for a move, in place of any earlier question. It comes no sooner than the eye can follow.
   * @param {string} saved
   * @param {string} level
   * @param {(cell: number) => void} onMove
   */
  think(saved, level, onMove) {
    this.cancel();
    const due = performance.now() + 250;
    this.#busy = true;
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => {
      this.cancel();
      this.#onFailure();
    };
    this.#worker.onmessage = ({ data }) => {
      this.#busy = false;
      this.#pause = setTimeout(() => onMove(data), due - performance.now());
    };
    this.#worker.postMessage({ module: this.#module, saved, level });
  }

  /** A thinking worker reads no messages, so it is replaced. */
  cancel() {
    clearTimeout(this.#pause);
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#busy = false;
  }
}
