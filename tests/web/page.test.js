import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../../", import.meta.url));
let server, browser, address;

before(async () => {
  server = spawn(`${root}examples/web/serve`, ["--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  for await (const line of createInterface(server.stdout)) {
    if ((address = line.match(/http:\S+/)?.[0])) break;
  }
  assert.ok(address, "examples/web/serve did not start");
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});

after(async () => {
  server?.kill();
  await browser?.close();
});

/** Runs `body` on a fresh page, which must raise no error and load nothing from elsewhere. */
function pageTest(name, hash, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(address) || faults.push(request.url()),
    );
    await page.goto(address + hash);
    await page.waitForSelector("[role=gridcell]");
    await body(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
const marks = (page) =>
  page.$$eval("[role=gridcell]", (all) => all.map((c) => c.textContent || ".").join(""));
const status = (page) => page.getByRole("status").textContent();
const until = (page, text) => page.getByRole("status").getByText(text).waitFor();
async function play(page, moves) {
  for (const move of moves.split(" ")) await cell(page, move).click();
}

test("the whole page is under 300 KB", () => {
  const folder = `${root}build/web/`;
  assert.ok(
    readdirSync(folder).reduce((sum, file) => sum + statSync(folder + file).size, 0) < 300_000,
  );
});

pageTest("a win is named, shown and scored, and one click starts again", "", async (page) => {
  await page.fill("#name-X", "Blue");
  await play(page, "a1 a1 a2 b1 b2 c1 c2");
  assert.equal(await marks(page), "XXXOO....");
  assert.equal(await status(page), "Blue wins!");
  assert.equal(await page.locator(".line").count(), 3);
  await page.click("#undo");
  assert.equal(await page.textContent("#score-X"), "0");
  await play(page, "c1");
  await page.click("#again");
  assert.equal(await marks(page), ".........");
  assert.equal(await page.textContent("#score-X"), "1");
  await page.goBack();
  await until(page, "Blue wins!");
});

pageTest("a full board with no line is a draw", "", async (page) => {
  await play(page, "b2 a1 b1 b3 a2 c2 c1 a3 c3");
  assert.equal(await status(page), "It’s a draw.");
  assert.equal(await page.textContent("#score-draw"), "1");
});

pageTest("the keyboard plays", "", async (page) => {
  for (const key of ["Tab", "Enter", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  assert.equal(await marks(page), "O...X....");
});

pageTest("the computer punishes a mistake, and undo takes back both moves", "", async (page) => {
  await page.selectOption("#level-O", "best");
  await play(page, "a1");
  await until(page, "X to move");
  assert.equal(await marks(page), "X...O....");
  await page.click("#undo");
  assert.equal(await marks(page), ".........");
  for (const move of ["a1", "b1", "a2"]) {
    await until(page, "X to move");
    await play(page, move);
  }
  await until(page, "Computer wins!");
});

pageTest(
  "undo and a new game cancel the computer's thinking",
  "#game=15x15+k5:&level-O=best",
  async (page) => {
    for (const button of ["#undo", "#new"]) {
      await play(page, "h8");
      await page.click(button);
      await page.waitForTimeout(1200);
      assert.equal(await marks(page), ".".repeat(225));
    }
  },
);

pageTest(
  "a hint shows the winning move, and plays nothing",
  "#game=3x3+k3:+a1+a2+b2+b1",
  async (page) => {
    await page.click("#hint");
    await until(page, "try c3");
    assert.equal(await marks(page), "XO.OX....");
  },
);

pageTest("each move sounds a tone, unless muted", "", async (page) => {
  await page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await play(page, "a1 b1");
  await page.click("#mute");
  await play(page, "c1");
  assert.equal(await page.evaluate(() => window.tones), 2);
});

pageTest(
  "the board follows the window, and takes a touch",
  "",
  async (page) => {
    const wide = await cell(page, "c3").boundingBox();
    await page.setViewportSize({ width: 320, height: 568 });
    const narrow = await cell(page, "c3").boundingBox();
    assert.ok(narrow.width < wide.width && narrow.x + narrow.width <= 320);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await cell(page, "c3").tap();
    assert.equal(await marks(page), "........X");
  },
  { hasTouch: true },
);

pageTest("99x99 scrolls, and a move redraws only what changed", "", async (page) => {
  await page.fill("#size", "100");
  await page.keyboard.press("Enter");
  assert.match(await page.textContent("#notice"), /1 to 99/);
  await page.fill("#size", "99");
  await page.keyboard.press("Enter");
  await play(page, "a1");
  await page.evaluate(() => {
    window.touched = new Set();
    new MutationObserver((changes) =>
      changes.forEach(({ target }) => window.touched.add(target)),
    ).observe(document.getElementById("board"), {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  await play(page, "cu99");
  assert.equal(await marks(page), `X${".".repeat(9799)}O`);
  assert.ok((await page.evaluate(() => window.touched.size)) <= 3);
  assert.ok((await cell(page, "cu99").boundingBox()).width >= 32);
});

pageTest("the address restores the game and its players", "", async (page) => {
  await page.getByText("Gomoku").click();
  await page.fill("#name-O", "R&d #2");
  await play(page, "h8 i9 h9");
  const before = await marks(page);
  await page.reload();
  await until(page, "R&d #2 (O) to move");
  assert.equal(await marks(page), before);
  assert.equal(await page.inputValue("#k"), "5");
});

for (const hash of ["#game=3x3+k3:+a1+a1", "#game=4096x4096+k3:", "#game=%E0%A4%A", "#rubbish"]) {
  pageTest(`the damaged link ${hash} gives a message and a new game`, hash, async (page) => {
    assert.match(await page.getByRole("alert").textContent(), /damaged/);
    await play(page, "b2");
    assert.equal(await marks(page), "....X....");
  });
}

const markup = "<img src=x onerror=alert(1)>";
pageTest(
  "a name is only ever text",
  `#game=1x1+k1:&name-X=${encodeURIComponent(markup)}`,
  async (page) => {
    await play(page, "a1");
    assert.equal(await status(page), `${markup} wins!`);
    assert.equal(await page.locator("img").count(), 0);
  },
);
