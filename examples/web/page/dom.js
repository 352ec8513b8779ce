// Small helpers for the document. Text goes in as text, never as markup.

/**
 * Typed as a field, which has every property that the page asks of any element.
 * @param {string} id
 */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Gives a button its action. The second half of a double click is not another press.
 * @param {Element} button
 * @param {() => void} action
 */
export function onPress(button, action) {
  button.addEventListener("click", (event) => {
    if (/** @type {MouseEvent} */ (event).detail <= 1) action();
  });
}

/** Whether the focus is in a field or a dialog that needs the keys for itself. */
export const isTyping = () =>
  document.querySelector("dialog[open], select:focus, input:not([type=checkbox]):focus") !== null;
