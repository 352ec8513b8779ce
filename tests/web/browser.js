// Serves the page, starts Chromium, and gives the tests their words. No test waits for a length of
// time: each waits for what it expects to see.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const phoneOnItsSide = { ...phone, viewport: { width: 664, height: 390 } };
export const laptop = { viewport: { width: 1280, height: 600 } };
let server, browser;
let visits = 0;
/** Where the page is served, once the tests have begun. */
export let address = process.env.TTT_PAGE;

/** How many milliseconds pass before a test gives up. It allows for a busy machine. */
export const patience = 120_000;

/** The path of a browser: the one in that environment variable, or else the one on PATH. */
export const pathOf = (variable, command) =>
  process.env[variable] ?? execSync(`command -v ${command}`).toString().trim();

before(async () => {
  let complaints = "";
  if (!address) {
    server = spawn(`${root}examples/web/serve`, ["--port", "0"]);
    server.stderr.on("data", (text) => (complaints += text));
    for await (const line of createInterface(server.stdout)) {
      if ((address = line.match(/http:\S+/)?.[0])) break;
    }
  }
  assert.ok(address, `examples/web/serve did not start:\n${complaints}`);
  const executablePath = pathOf("CHROMIUM", "chromium");
  browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--disable-gpu"] });
});

after(async () => {
  server?.kill();
  await browser?.close();
});

/** A profile costs as much as a test, so tests with the same `options` object share one. */
const profiles = new Map();

/** Runs `body` in a fresh tab, which must raise no error and load nothing from elsewhere. */
export function pageTest(name, hash, body, options = laptop) {
  test(name, async (context) => {
    if (!profiles.has(options)) profiles.set(options, await browser.newContext(options));
    const page = await profiles.get(options).newPage();
    context.after(() => page.close());
    page.setDefaultTimeout(patience);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(address) || faults.push(request.url()),
    );
    await open(page, hash);
    await body(page);
    assert.deepEqual(faults, []);
  });
}

/** Loads the page anew, as a link from elsewhere does. A new hash alone would not. */
export async function open(page, hash) {
  await page.goto(`${address}?visit=${++visits}${hash}`);
  await page.locator("[role=gridcell]").first().waitFor();
}

export const link = (saved, rest = "") => `#game=${saved.replaceAll(" ", "+")}${rest}`;
export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const status = (page) => page.textContent("[role=status]");
export const notice = (page) => page.textContent("#notice");
export const score = async (page) => (await page.textContent("#score")).replace(/\s+/g, " ").trim();
export const until = (page, text) => page.locator("[role=status]").getByText(text).waitFor();
export const choose = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const saved = (page) =>
  page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("game"));
export const marks = (page) =>
  page.$$eval("[role=gridcell]", (all) =>
    all.map((c) => (/^[XO]$/.test(c.textContent) ? c.textContent : ".")).join(""),
  );

/** The names of the cells that match a selector. */
export const cells = (page, selector) =>
  page.$$eval(`[role=gridcell]${selector}`, (all) => all.map((c) => c.ariaLabel.split(",")[0]));

export async function play(page, moves) {
  for (const move of moves.split(" ")) await cell(page, move).click();
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Clicks or taps a field, and types over its text. The focus stays there. */
export async function type(page, field, text) {
  const canTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (canTouch ? page.tap(field) : page.click(field));
  await press(page, "ControlOrMeta+a");
  await page.keyboard.type(text);
}

export async function enter(page, field, text) {
  await type(page, field, text);
  await press(page, "Enter");
}

/** Opens a list with the mouse, and goes to one of its values with the keys. */
export async function select(page, field, value) {
  const values = await page.$$eval(`${field} option`, (all) => all.map((each) => each.value));
  await page.click(field);
  await press(page, `Home ${"ArrowDown ".repeat(values.indexOf(value))}Enter`);
  assert.equal(await page.inputValue(field), value);
}

/** Two taps that the browser takes as one gesture. Their times are stated, and not waited for. */
export async function doubleTap(page, locator) {
  const [x, y] = await middleOf(locator);
  const session = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  const touch = (type, seconds, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, timestamp: now + seconds, touchPoints });
  for (const start of [0, 0.15]) {
    await touch("touchStart", start, [{ x, y }]);
    await touch("touchEnd", start + 0.05, []);
  }
}

/** Enters a link in the address bar of a tab that shows the page already, which does not reload. */
export const follow = (page, hash) => page.goto(new URL(hash, page.url()).href);

/** The middle of an element, for a click or a tap that does not follow it if it moves. */
export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Whether nothing hides or clips the top or the bottom of an element. */
export const inView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const at = (x, y) => element.contains(document.elementFromPoint(x, y));
    return at(left + 3, top + 3) && at(right - 3, bottom - 3);
  });

/** Keeps every question from its worker until `release`, so that thinking lasts as long as needed. */
export async function holdWorkers(page) {
  await page.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    window.held = new Map();
    Worker.prototype.postMessage = function (question) {
      window.held.set(this, question);
    };
    Worker.prototype.terminate = function () {
      window.held.delete(this);
      terminate.call(this);
    };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const [worker, question] of window.held) worker.postMessage(question);
    };
  });
  return {
    count: () => page.evaluate(() => window.held.size),
    release: () => page.evaluate(() => window.release()),
  };
}

/** Whether all of an element's text fits in it. */
export const isWhole = (locator) =>
  locator.evaluate(
    (text) => text.scrollWidth <= text.clientWidth && text.scrollHeight <= text.clientHeight,
  );
