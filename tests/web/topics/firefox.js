// A short game in Firefox. Playwright needs a Firefox of its own making, so Puppeteer drives it.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { address, laptop, link, marks, pathOf, patience, press, saved } from "../browser.js";

test("Firefox plays a game by mouse and keys, with the computer and the values", async (context) => {
  const executablePath = pathOf("FIREFOX", "firefox-esr");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: patience });
  context.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(patience);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const click = (name) => page.click(`[aria-label^="${name},"]`);
  const sees = (text) =>
    page.waitForFunction(
      (text) => document.querySelector("main").textContent.includes(text),
      {},
      text,
    );

  await page.setViewport(laptop.viewport);
  await page.goto(address + link("3x4 k3:", "&level-O=best"));
  await sees("X to move");
  await page.click("#cols");
  await press(page, "End Backspace 3 Enter");
  assert.equal(await saved(page), "3x3 k3:");
  const { width, height } = await (await page.$("#board")).boundingBox();
  assert.ok(width > 400 && height < laptop.viewport.height, "the board fills its frame");

  await click("a1");
  await sees("X to move, after");
  assert.match(await marks(page), /^X\.*O\.*$/);
  await page.click("#undo");
  await page.focus("#level-O");
  await press(page, "Home"); // A person takes over, so that the moves are known.

  for (const name of ["a1", "a2"]) await click(name);
  await press(page, "ArrowUp ArrowRight Enter ArrowDown Enter");
  await page.click("#values");
  await sees("win in 1");
  await click("c1");
  await sees("X wins!");
  assert.equal(await marks(page), "XXXOO....");
  assert.equal(await page.$eval("#score-X", (points) => points.textContent), "1");
  assert.deepEqual(faults, []);
});
