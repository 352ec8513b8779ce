// "Show values".
import assert from "node:assert/strict";
import {
  cell,
  choose,
  holdWorkers,
  link,
  marks,
  open,
  pageTest,
  phone,
  play,
  status,
} from "../browser.js";

/** What each cell says, once the work is done. */
async function values(page) {
  await page.locator("#values-note", { hasText: "Working" }).waitFor({ state: "detached" });
  return (await page.getByRole("gridcell").allTextContents()).join("|");
}

pageTest(
  "values count the winner's moves, and follow the game",
  link("3x3 k3: a1 a2 b1 b2"),
  async (page) => {
    await page.check("#values");
    assert.equal(await values(page), "X|X|win in 1|O|O|draw|loss in 1|loss in 1|loss in 1");
    assert.equal(await cell(page, "c1").getAttribute("aria-label"), "c1, empty, win in 1");
    await play(page, "c2");
    assert.equal(await values(page), "X|X|draw|O|O|X|loss in 1|loss in 1|loss in 1");
    await page.uncheck("#values");
    assert.equal(await values(page), "X|X||O|O|X|||");
    await open(page, link("3x3 k3: a1 b1"));
    await page.check("#values");
    await values(page);
    assert.equal(await cell(page, "b2").textContent(), "win in 3");
  },
);

pageTest(
  "under misère a move that completes a line loses now",
  link("1x4 k2 misere: a1 d1"),
  async (page) => {
    await page.check("#values");
    assert.equal(await values(page), "X|loss now|draw|O");
  },
);

pageTest(
  "under gravity only the cells where a mark can land have values",
  link("2x2 k2 gravity:"),
  async (page) => {
    await page.check("#values");
    assert.equal(await values(page), "||win in 2|win in 2");
  },
);

pageTest("values that are not ready block no move, and are dropped", "", async (page) => {
  const workers = await holdWorkers(page);
  await page.check("#values");
  assert.equal(await page.textContent("#values-note"), "Working…");
  await play(page, "a1 b1 a2 b2");
  assert.equal(await marks(page), "XO.XO....");
  assert.equal(await workers.count(), 1);
  await workers.release();
  assert.match(await values(page), /^X\|O\|loss in 1\|X\|O\|loss in 1\|win in 1\|/);
});

pageTest(
  "where nothing is proved, three moves get a guess, and a blank is explained",
  link("15x15 k5:"),
  async (page) => {
    await page.check("#values");
    const shown = (await values(page)).split("|").filter((text) => text !== "");
    assert.equal(shown.length, 3);
    for (const text of shown) assert.match(text, /^maybe [1-9]\d?%$/);
    assert.equal(await page.locator("#board .estimate").count(), 3);
    assert.match(await status(page), /“\d+\?” is a guess at a chance of \d+%, not a proof/);
    assert.equal(await page.textContent("#values-note"), "Blanks are not proved.");
  },
);

pageTest(
  "beside a proved win there is no guess",
  link("15x15 k5: h8 a1 i8 c1 j8 e1 k8 o15"),
  async (page) => {
    await page.check("#values");
    await values(page);
    assert.equal(await cell(page, "g8").textContent(), "win in 1");
    assert.equal(await page.locator("#board .estimate").count(), 0);
  },
);

pageTest(
  "one worker serves from move to move, even when it is cut short",
  link("15x15 k5:"),
  async (page) => {
    let workers = 0;
    page.on("worker", () => workers++);
    await page.check("#values");
    await page.locator(".estimate").first().waitFor();
    await play(page, "h8");
    await page.locator(".estimate").first().waitFor();
    await choose(page, "Tic-tac-toe");
    assert.equal(await values(page), Array(9).fill("draw").join("|"));
    assert.equal(workers, 1);
  },
);

pageTest("what was proved before a move saves work after it", "", async (page) => {
  const { fresh, kept } = await page.evaluate(async () => {
    const { Engine } = await import("./engine.js");
    const module = await WebAssembly.compileStreaming(fetch("ttt.wasm"));
    // A search reads the clock once in so many steps, so a stopped clock counts its work.
    let readings = 0;
    performance.now = () => ++readings * 0;
    const workOn = (engine, game) => {
      readings = 0;
      engine.load(game);
      engine.rateMoves(1000, () => {});
      return readings;
    };
    const [first, second] = [await Engine.start(module), await Engine.start(module)];
    workOn(second, "4x5 k4 gravity:");
    return {
      fresh: workOn(first, "4x5 k4 gravity: c4"),
      kept: workOn(second, "4x5 k4 gravity: c4"),
    };
  });
  assert.ok(kept < fresh / 2, `${kept} readings against ${fresh}`);
});

pageTest(
  "a small cell shows its value as a letter and a number",
  link("1x15 k2: a1 o1"),
  async (page) => {
    await page.check("#values");
    await values(page);
    const shown = await cell(page, "b1")
      .locator("small")
      .evaluate((value) => getComputedStyle(value, "::after").content);
    assert.equal(shown, '"W1"');
    assert.match(await status(page), /W3 is a win in 3/);
    await page.setViewportSize({ width: 1600, height: 1200 });
    await page.locator("[role=status]").getByText("W3 is").waitFor({ state: "detached" });
  },
  phone,
);
