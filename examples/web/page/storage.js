// What the browser keeps for the page. Where storage is blocked, it lasts until the page closes.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} key
 * @returns {unknown} Null if nothing was kept.
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value
 */
export function keep(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {
    // The caller still has the value.
  }
}

/** A key for something that is kept, such as a game or a match. */
export const newId = () => Math.random().toString(36).slice(2);
