// The board as an ARIA grid: its cells, its cursor, and the part of it that is in view.
import { make } from "./dom.js";
import { wordsFor } from "./values.js";

/** @typedef {import("./engine.js").State} State */
/** @typedef {import("./engine.js").Rating} Rating */

/** The narrowest cell, in pixels, that has room for a value in words. */
const roomForWords = 44;

/** What a screen reader says for each class of a cell. */
const notes = { line: "line", last: "last move", hint: "hint", foul: "foul" };

export class BoardView {
  /** The cell that the keys act on, and that Tab reaches. */
  cursor = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {string[]} What each cell was last drawn with. */
  #drawn = [];
  /** @type {HTMLElement | undefined} */
  #ghost;
  #cols = 0;
  #frame;
  #nameOf;

  /**
   * @param {HTMLElement} grid Its parent is the frame that scrolls.
   * @param {(cell: number) => string} nameOf
   */
  constructor(grid, nameOf) {
    this.grid = grid;
    this.#frame = /** @type {HTMLElement} */ (grid.parentElement);
    this.#nameOf = nameOf;
    new ResizeObserver(() => this.#fitWords()).observe(grid);
  }

  /** In pixels. */
  get cellWidth() {
    return this.#cells[0]?.offsetWidth ?? 0;
  }

  get fitsWords() {
    return this.cellWidth >= roomForWords;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number | null}
   */
  cellOf(target) {
    const cell = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
    return cell < 0 ? null : cell;
  }

  /**
   * Makes room for a game, with the last move or the middle in view.
   * @param {State} state
   */
  open({ rows, cols, last }) {
    const hadFocus = this.grid.contains(document.activeElement);
    if (cols !== this.#cols || rows * cols !== this.#cells.length) this.#build(rows, cols);
    this.moveCursor(last ?? Math.floor(rows / 2) * cols + Math.floor(cols / 2));
    this.#centre(this.cursor);
    if (hadFocus) this.focus();
  }

  /**
   * Touches only the cells that have changed, and never scrolls.
   * @param {State} state
   * @param {number | null} hint
   * @param {Map<number, Rating>} ratings
   */
  draw(state, hint, ratings) {
    /** @type {Map<number | null, keyof typeof notes>} */
    const roles = new Map();
    roles.set(state.last, "last").set(hint, "hint");
    for (const cell of state.line) roles.set(cell, "line");
    const fouls = new Set(state.fouls);
    if (state.lostBy === "foul" && state.last !== null) fouls.add(state.last);
    this.grid.dataset.toMove = state.toMove;

    this.#cells.forEach((element, cell) => {
      const mark = state.cells[cell] === "." ? "" : state.cells[cell];
      const [role, foul, rating] = [roles.get(cell), fouls.has(cell), ratings.get(cell)];
      const look = [mark, role, foul, rating?.value, rating?.moves].join();
      if (look === this.#drawn[cell]) return;
      this.#drawn[cell] = look;
      element.className = [mark, role, foul && "foul"].filter(Boolean).join(" ");
      element.textContent = mark;
      const label = [this.#nameOf(cell), mark || "empty", role && notes[role], foul && notes.foul];
      if (rating) {
        const { value, when, short } = wordsFor(rating);
        element.append(
          make("small", { class: value, "data-short": short }, make("b", {}, value), when),
        );
        label.push(value + when);
      }
      element.ariaLabel = label.filter(Boolean).join(", ");
    });
  }

  /**
   * Shows faintly where a mark is about to go.
   * @param {number | null} cell
   * @param {"pointed" | "aimed"} how
   */
  drawGhost(cell, how) {
    this.#ghost?.removeAttribute("data-ghost");
    this.#ghost = cell === null ? undefined : this.#cells[cell];
    this.#ghost?.setAttribute("data-ghost", how);
  }

  focus() {
    this.#cells[this.cursor].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.#cells[this.cursor]?.setAttribute("tabindex", "-1");
    this.#cells[cell].tabIndex = 0;
    this.cursor = cell;
  }

  /**
   * Moves the cursor as far as the edge allows, and follows it.
   * @param {number} down
   * @param {number} across
   */
  step(down, across) {
    const rows = this.#cells.length / this.#cols;
    const row = Math.max(0, Math.min(rows - 1, Math.floor(this.cursor / this.#cols) + down));
    const col = Math.max(0, Math.min(this.#cols - 1, (this.cursor % this.#cols) + across));
    this.moveCursor(row * this.#cols + col);
    this.focus();
    this.#cells[this.cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Scrolls the frame only if the cell's middle is out of it, or under the labels.
   * @param {number} cell
   */
  reveal(cell) {
    const { x, y } = this.#placeOf(cell);
    const { clientWidth, clientHeight } = this.#frame;
    const labels = this.grid.firstElementChild?.clientHeight ?? 0;
    if (Math.min(x, y) < labels || x > clientWidth || y > clientHeight) this.#centre(cell);
  }

  /** @param {number} cell */
  #centre(cell) {
    const { x, y } = this.#placeOf(cell);
    this.#frame.scrollBy(x - this.#frame.clientWidth / 2, y - this.#frame.clientHeight / 2);
  }

  /** @param {number} cell Its middle is measured from the frame's corner. */
  #placeOf(cell) {
    const corner = this.#frame.getBoundingClientRect();
    const { x, y, width, height } = this.#cells[cell].getBoundingClientRect();
    return { x: x + width / 2 - corner.x, y: y + height / 2 - corner.y };
  }

  #fitWords() {
    this.grid.classList.toggle("small", !this.fitsWords);
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    this.#frame.style.setProperty("--rows", String(rows));
    this.#frame.style.setProperty("--cols", String(cols));
    const letters = Array.from({ length: cols }, (_, col) =>
      make("span", {}, this.#nameOf(col).slice(0, -1)),
    );
    this.#cells = Array.from({ length: rows * cols }, () =>
      make("div", { role: "gridcell", tabindex: "-1" }),
    );
    this.grid.replaceChildren(make("div", { class: "letters", "aria-hidden": "true" }, ...letters));
    for (let row = 0; row < rows; row++) {
      const number = make("span", { "aria-hidden": "true" }, String(row + 1));
      const cells = this.#cells.slice(row * cols, (row + 1) * cols);
      this.grid.append(make("div", { role: "row" }, number, ...cells));
    }
    this.#drawn = [];
    this.#cols = cols;
    this.#fitWords();
  }
}
