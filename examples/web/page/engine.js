// The library, as WebAssembly. Every rule and every computer move comes from here.

/** @typedef {"X" | "O"} Mark */

/**
 * A game as it stands. Cells are numbered from 0, row by row.
 * @typedef {object} State
 * @property {string} saved The library's saved format.
 * @property {string} rules Such as "6x7 k4 gravity".
 * @property {number} rows
 * @property {number} cols
 * @property {number} k
 * @property {Mark} first Who started; X if the game began with marks on the board.
 * @property {string} cells "X", "O" or "." for each.
 * @property {number} moves
 * @property {Mark} toMove
 * @property {boolean} over
 * @property {Mark | null} winner
 * @property {"foul" | "line" | null} lostBy The loser's own doing, if that ended the game.
 * @property {number | null} last
 * @property {number[]} line The cells of the line that ended the game.
 * @property {number[]} fouls Where the player to move would foul.
 */

/**
 * What a move is proved to give the player who makes it.
 * @typedef {object} Rating
 * @property {number} cell
 * @property {"win" | "draw" | "loss"} value
 * @property {number | null} moves How many the winner still makes, if that is proved too.
 */

/** @type {Mark[]} */
export const marks = ["X", "O"];

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
export const opponent = (mark) => (mark === "X" ? "O" : "X");

/** In the order of `ttt::level`. */
export const levels = ["random", "easy", "medium", "best"];

export class Engine {
  /** @param {WebAssembly.Module} module */
  static async start(module) {
    /** @type {WebAssembly.Instance} */
    const instance = await WebAssembly.instantiate(module, {
      page: {
        /** @param {number} json */
        report: (json) => engine.#onRating(JSON.parse(engine.#text(json))),
      },
      wasi_snapshot_preview1: {
        // The search needs a clock. The C library's other calls only serve to report a crash.
        ...Object.fromEntries(
          WebAssembly.Module.imports(module).map(({ name }) => [name, () => 52]),
        ),
        /** @type {(clock: number, precision: bigint, result: number) => number} */
        clock_time_get(_clock, _precision, result) {
          const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
          new DataView(buffer).setBigUint64(
            result,
            BigInt(Math.round(performance.now() * 1e6)),
            true,
          );
          return 0;
        },
      },
    });
    /** @type {Engine} */
    const engine = new Engine(instance.exports);
    return engine;
  }

  #call;
  #memory;
  /** @type {(rating: Rating) => void} */
  #onRating = () => {};

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.#call = /** @type {Record<string, (...args: number[]) => number>} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#call._initialize();
  }

  /** @param {number} address */
  #text(address) {
    const bytes = new Uint8Array(this.#memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * @param {string} saved
   * @returns {string} Empty, or why the game is unchanged.
   */
  load(saved) {
    const bytes = new TextEncoder().encode(saved);
    const address = this.#call.reserve(bytes.length);
    new Uint8Array(this.#memory.buffer).set(bytes, address);
    return this.#text(this.#call.load());
  }

  /** @returns {State} */
  state() {
    return JSON.parse(this.#text(this.#call.state()));
  }

  /**
   * @param {number} cell
   * @returns {number | null} The legal move that choosing this cell means.
   */
  moveAt(cell) {
    const move = this.#call.move_at(cell);
    return move < 0 ? null : move;
  }

  /** @param {number} cell */
  play(cell) {
    return this.#call.play(cell) !== 0;
  }

  undo() {
    return this.#call.undo() !== 0;
  }

  /** @param {number} cell */
  name(cell) {
    return this.#text(this.#call.cell_name(cell));
  }

  /** @param {string} level */
  bestMove(level) {
    return this.#call.best_move(levels.indexOf(level), 700, Math.floor(Math.random() * 2 ** 31));
  }

  /** @param {(rating: Rating) => void} onRating Called as each move is proved. */
  rateMoves(onRating) {
    this.#onRating = onRating;
    this.#call.rate_moves(5000);
  }
}
