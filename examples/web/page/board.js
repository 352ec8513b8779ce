// The board as an ARIA grid: drawing, pointing and the keyboard.

/** @type {Record<string, [number, number] | undefined>} */
const keySteps = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function add(parent, tag, attributes) {
  const child = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  return child;
}

export class BoardView {
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {string[]} The classes that each cell was last drawn with. */
  #drawn = [];
  #cols = 0;
  #cursor = 0;
  #grid;
  #nameOf;

  /**
   * @param {HTMLElement} grid
   * @param {(cell: number) => string} nameOf
   * @param {(cell: number) => void} onChoose
   */
  constructor(grid, nameOf, onChoose) {
    this.#grid = grid;
    this.#nameOf = nameOf;
    grid.addEventListener("click", ({ target }) => {
      const cell = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
      if (cell < 0) return;
      this.#moveCursor(cell);
      onChoose(cell);
    });
    grid.addEventListener("keydown", (event) => {
      const step = keySteps[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (step) this.#step(...step);
      else if (event.key === "Enter" || event.key === " ") onChoose(this.#cursor);
      else return;
      event.preventDefault();
    });
  }

  /**
   * Touches only the cells that have changed.
   * @param {import("./engine.js").State} state
   * @param {number | null} hint
   */
  draw(state, hint) {
    if (state.cols !== this.#cols || state.cells.length !== this.#cells.length) this.#build(state);
    const line = new Set(state.line);
    this.#cells.forEach((element, cell) => {
      const mark = state.cells[cell] === "." ? "" : state.cells[cell];
      const role = line.has(cell)
        ? "line"
        : cell === state.last
          ? "last"
          : cell === hint
            ? "hint"
            : "";
      const classes = `${mark} ${role}`;
      if (classes === this.#drawn[cell]) return;
      this.#drawn[cell] = classes;
      element.className = classes.trim();
      element.textContent = mark;
      const note = { line: ", winning line", last: ", last move", hint: ", hint", "": "" }[role];
      element.ariaLabel = `${this.#nameOf(cell)}, ${mark || "empty"}${note}`;
      if (cell === state.last || cell === hint) this.#reveal(cell, "nearest");
    });
  }

  focus() {
    this.#cells[this.#cursor].focus({ preventScroll: true });
  }

  /** @param {import("./engine.js").State} state */
  #build({ rows, cols, last }) {
    this.#grid.replaceChildren();
    this.#grid.style.setProperty("--rows", String(rows));
    this.#grid.style.setProperty("--cols", String(cols));
    const letters = add(this.#grid, "div", { class: "letters", "aria-hidden": "true" });
    for (let col = 0; col < cols; col++)
      add(letters, "span", {}).textContent = this.#nameOf(col).slice(0, -1);
    this.#cells = [];
    for (let row = 1; row <= rows; row++) {
      const parent = add(this.#grid, "div", { role: "row" });
      add(parent, "span", { "aria-hidden": "true" }).textContent = String(row);
      for (let col = 0; col < cols; col++)
        this.#cells.push(add(parent, "div", { role: "gridcell", tabindex: "-1" }));
    }
    this.#drawn = [];
    this.#cols = cols;
    this.#cursor = last ?? Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    this.#moveCursor(this.#cursor);
    this.#reveal(this.#cursor, "center");
  }

  /**
   * Scrolls the board's frame to a cell, and leaves the page where it is.
   * @param {number} cell
   * @param {ScrollLogicalPosition} place
   */
  #reveal(cell, place) {
    const { scrollX, scrollY } = window;
    this.#cells[cell].scrollIntoView({ block: place, inline: place });
    window.scrollTo(scrollX, scrollY);
  }

  /** @param {number} cell The one that Tab reaches. */
  #moveCursor(cell) {
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cells[cell].tabIndex = 0;
    this.#cursor = cell;
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  #step(down, across) {
    const rows = this.#cells.length / this.#cols;
    const row = Math.max(0, Math.min(rows - 1, Math.floor(this.#cursor / this.#cols) + down));
    const col = Math.max(0, Math.min(this.#cols - 1, (this.#cursor % this.#cols) + across));
    this.#moveCursor(row * this.#cols + col);
    this.focus();
    this.#cells[this.#cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
