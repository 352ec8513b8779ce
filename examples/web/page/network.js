// Fetching the library, and trying again when the network fails.
import { element } from "./dom.js";
import { showStatus } from "./status.js";

/**
 * How many milliseconds to wait before another try. It doubles from one second up to eight.
 * @param {number} failures How many tries in a row have failed, from 1.
 */
export const retryDelay = (failures) => Math.min(1000 * 2 ** (failures - 1), 8000);

/** @returns {Promise<ArrayBuffer | null>} Null if it failed, or is not WebAssembly. */
async function download() {
  try {
    const response = await fetch(new URL("ttt.wasm", import.meta.url));
    const bytes = await response.arrayBuffer();
    // An error page, or a public network's login page, does not start as a module does.
    return new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm" ? bytes : null;
  } catch {
    return null;
  }
}

/** Compiles the library, however many tries that takes. Until then the controls do nothing. */
export async function loadLibrary() {
  let bytes = await download();
  for (let failures = 1; !bytes; failures++) {
    showStatus({ says: "Loading…", detail: "ttt.wasm did not download. Trying again…" });
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
    bytes = await download();
  }
  try {
    const module = await WebAssembly.compile(bytes);
    element("buttons").inert = element("settings").inert = false;
    return module;
  } catch (error) {
    showStatus({
      says: "The game cannot start",
      detail: "It needs a browser with WebAssembly SIMD.",
    });
    throw error;
  }
}
