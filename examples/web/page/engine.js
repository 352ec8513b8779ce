// The library, as WebAssembly. Every rule and every computer move comes from here.

/** @typedef {"X" | "O"} Mark */

/**
 * The fields of `ttt::rules`, and who starts.
 * @typedef {object} Rules
 * @property {number} rows
 * @property {number} cols
 * @property {number} k
 * @property {boolean} exact
 * @property {boolean} gravity
 * @property {boolean} misere
 * @property {boolean} renju
 * @property {boolean} caro
 * @property {Mark} first
 */

/** @typedef {{cell: number, kind: "overline" | "double four" | "double three"}} Foul */

/**
 * A game as it stands. Cells are numbered from 0, row by row.
 * @typedef {object} State
 * @property {string} saved The library's saved format.
 * @property {Rules} rules
 * @property {string} cells "X", "O" or "." for each.
 * @property {number} moves
 * @property {Mark} toMove
 * @property {boolean} over
 * @property {Mark | null} winner
 * @property {number | null} last
 * @property {number[]} line The cells of the line that ended the game.
 * @property {Foul | null} foul The foul that ended the game.
 * @property {Foul[]} fouls Where the player to move would foul.
 * @property {boolean} unwinnable Whether the board is too small for anybody to win.
 */

/**
 * What a move is proved to give the player who makes it.
 * @typedef {object} Proof
 * @property {number} cell
 * @property {"win" | "draw" | "loss"} value
 * @property {number | null} moves How many the winner still makes, if that is proved too.
 */

/**
 * What the computer expects a move to give the player who makes it.
 * @typedef {object} Estimate
 * @property {number} cell
 * @property {number} percent The chance of a win, with a draw counted as half of one.
 */

/** @typedef {Proof | Estimate} Value */

/** @typedef {"X wins" | "O wins" | "draw"} Outcome */

/**
 * The first game of a file.
 * @typedef {object} GameRecord
 * @property {string} saved
 * @property {Record<Mark, string>} names Empty where the file gives none.
 * @property {Outcome | null} result It may come from a resignation, and not from the moves.
 * @property {number} games How many the file holds.
 */

/** @typedef {{line: number, column: number}} Place */

/**
 * Why a file was not opened.
 * @typedef {object} Refusal
 * @property {string} reason
 * @property {Place | null} place Null if the text is right, but the page cannot show its game.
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

/** In the order of `ttt::outcome`. */
const outcomes = ["X wins", "O wins", "draw"];

/** WASI's error number for a call that the host does not have. */
const notSupported = 52;

/** @param {State} state */
export const hasMarks = (state) => /[XO]/.test(state.cells);

/** One instance of the module, which holds one game. */
export class Engine {
  /** @param {WebAssembly.Module} module */
  static async start(module) {
    /** @type {WebAssembly.Instance} */
    const instance = await WebAssembly.instantiate(module, {
      page: {
        /** @param {number} json */
        report: (json) => engine.#onProof(JSON.parse(engine.#text(json))),
      },
      wasi_snapshot_preview1: {
        // The search needs a clock. The C library's other calls only serve to report a crash.
        ...Object.fromEntries(
          WebAssembly.Module.imports(module).map(({ name }) => [name, () => notSupported]),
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
  /** @type {(proof: Proof) => void} */
  #onProof = () => {};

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

  /** @param {(string | Uint8Array)[]} texts The arguments of the next call. */
  #pass(...texts) {
    texts.forEach((text, place) => {
      const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
      const address = this.#call.reserve(place, bytes.length);
      new Uint8Array(this.#memory.buffer).set(bytes, address);
    });
  }

  // Text

  /**
   * @param {string} saved
   * @returns {string} Empty, or why the game is unchanged.
   */
  load(saved) {
    this.#pass(saved);
    return this.#text(this.#call.load());
  }

  /**
   * @param {Uint8Array} file
   * @param {boolean} byGameRules Whether this game's rules give what the file leaves unsaid.
   * @returns {GameRecord | Refusal}
   */
  readRecord(file, byGameRules) {
    this.#pass(file);
    return JSON.parse(this.#text(this.#call.read_record(Number(byGameRules))));
  }

  /**
   * @param {Record<Mark, string>} names
   * @param {Outcome | null} stated The result, for a game that its moves do not end.
   * @returns {string} Empty if the board is too large for SGF.
   */
  toSgf(names, stated) {
    this.#pass(names.X, names.O);
    return this.#text(this.#call.write_sgf(stated ? outcomes.indexOf(stated) : -1));
  }

  // Play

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

  // Searches

  /**
   * @param {string} level
   * @param {number} milliseconds
   */
  bestMove(level, milliseconds) {
    const seed = Math.floor(Math.random() * 2 ** 31);
    return this.#call.best_move(levels.indexOf(level), milliseconds, seed);
  }

  /**
   * What one call proves serves the next, for as long as the rules stay the same.
   * @param {number} milliseconds
   * @param {(proof: Proof) => void} onProof Called as each move is proved.
   * @returns {boolean} False if the time ran out first.
   */
  rateMoves(milliseconds, onProof) {
    this.#onProof = onProof;
    return this.#call.rate_moves(milliseconds) !== 0;
  }

  /**
   * @param {number} count
   * @param {number} milliseconds
   * @returns {Value[]} The best moves.
   */
  assessMoves(count, milliseconds) {
    return JSON.parse(this.#text(this.#call.assess_moves(count, milliseconds)));
  }
}
