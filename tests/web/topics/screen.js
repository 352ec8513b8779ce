// The board and the status on a phone and a laptop, under a finger and a mouse.
import assert from "node:assert/strict";
import {
  cell,
  cells,
  choose,
  enter,
  inView,
  laptop,
  link,
  marks,
  middleOf,
  pageTest,
  phone,
  phoneOnItsSide,
  play,
  press,
  saved,
  status,
  type,
  until,
} from "../browser.js";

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
  await enter(page, "#rows", "100");
  assert.match(await page.textContent("#notice"), /1 to 99/);
  await enter(page, "#rows", "99");
  await enter(page, "#cols", "99");
  await play(page, "a1");
  await cell(page, "cu99").hover(); // On its way the mouse points at other cells.
  await page.evaluate(() => {
    window.touched = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.touched.add(target);
    }).observe(document.getElementById("board"), {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  await page.mouse.down();
  await page.mouse.up();
  assert.equal(await marks(page), `X${".".repeat(9799)}O`);
  const touched = await page.evaluate(() => [...window.touched].map((each) => each.ariaLabel));
  assert.deepEqual(touched.sort(), ["Board", "a1, X", "cu99, O, last move"]);
  assert.ok((await cell(page, "cu99").boundingBox()).width >= 32);
});

/** How many times Chromium marks an element for a new style while `action` runs. */
async function restyledBy(page, action) {
  const nextFrame = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const browser = page.context().browser();
  await nextFrame();
  await browser.startTracing(page, {
    categories: ["disabled-by-default-devtools.timeline.invalidationTracking"],
  });
  await action();
  await nextFrame();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return traceEvents.filter(({ name }) => name === "StyleRecalcInvalidationTracking").length;
}

pageTest(
  "on 99x99 a move and the computer's reply restyle only a few elements",
  link("99x99 k5:", "&level-O=random"),
  async (page) => {
    const middle = await middleOf(page.locator("#frame"));
    const restyled = await restyledBy(page, async () => {
      await page.mouse.click(...middle);
      await page.waitForFunction(() =>
        document.getElementById("status").textContent.includes("X to move, after"),
      );
    });
    const most = 200; // Two rows' worth. A rule that hangs on the whole board restyles 99 rows.
    assert.ok(restyled > 0 && restyled < most, `${restyled} elements were restyled`);
  },
);

for (const [device, options] of Object.entries({ laptop, phone })) {
  pageTest(
    `on a ${device}, a mark that falls a long way is seen`,
    link("30x7 k4 gravity:"),
    async (page) => {
      assert.ok(await inView(cell(page, "d30")));
      await cell(page, "b2").scrollIntoViewIfNeeded();
      const place = await middleOf(cell(page, "b2"));
      if (options.hasTouch) {
        await page.touchscreen.tap(...place);
        assert.ok(await inView(page.locator("[data-ghost=aimed]")));
        await page.touchscreen.tap(...place);
      } else {
        await page.mouse.click(...place);
      }
      assert.equal(await saved(page), "30x7 k4 gravity: b30");
      assert.ok(await inView(cell(page, "b30")));
    },
    options,
  );
}

const allInView = async (...locators) => (await Promise.all(locators.map(inView))).every(Boolean);

for (const [screen, options] of Object.entries({
  phone,
  "phone on its side": phoneOnItsSide,
  laptop,
})) {
  pageTest(
    `each preset is whole on a ${screen}, with the status and the buttons`,
    "",
    async (page) => {
      const corners = {
        Gomoku: "o15",
        "Connect Four": "g6",
        Renju: "o15",
        Caro: "o15",
        "Tic-tac-toe": "c3",
      };
      for (const [preset, corner] of Object.entries(corners)) {
        await page.evaluate(() => scrollTo(0, 9999));
        await choose(page, preset);
        const around = ["#score", "#status", ".buttons"].map((part) => page.locator(part));
        assert.ok(await allInView(cell(page, "a1"), cell(page, corner), ...around), preset);
        const spare = await page.$eval("#frame", (f) => [
          f.scrollWidth - f.clientWidth,
          f.scrollHeight - f.clientHeight,
        ]);
        assert.deepEqual(spare, [0, 0], preset);
      }
    },
    options,
  );
}

pageTest(
  "an upright tablet gives the board its whole width",
  link("15x15 k5:"),
  async (page) => {
    assert.ok((await page.locator("#board").boundingBox()).width > 700);
  },
  { ...phone, viewport: { width: 768, height: 1024 } },
);

pageTest(
  "on a tall screen the status and the buttons stay by the board",
  "",
  async (page) => {
    const [above, board, below] = await Promise.all(
      ["#status", "#board", ".buttons"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(board.y - (above.y + above.height) < 40);
    assert.ok(below.y - (board.y + board.height) < 40);
  },
  { viewport: { width: 1920, height: 1080 } },
);

pageTest(
  "on a phone a new size brings the board into view, once it is typed",
  "",
  async (page) => {
    await type(page, "#rows", "99");
    await press(page, "Tab");
    assert.ok(await inView(page.locator("#cols")));
    await enter(page, "#cols", "99");
    assert.ok(await allInView(page.locator("#status"), cell(page, "ax50")));
  },
  phone,
);

pageTest(
  "on a phone the status is in view whenever the board is",
  link("15x15 k5:"),
  async (page) => {
    const { y, height } = await cell(page, "a15").boundingBox();
    for (const top of [y / 2, y + height - 1]) {
      await page.evaluate((top) => scrollTo(0, top), top);
      assert.ok((await page.evaluate(() => scrollY)) > 200);
      assert.ok(await inView(page.locator("#status")));
    }
  },
  phone,
);

pageTest(
  "on small cells a first tap aims, and a second plays",
  link("15x15 k5:"),
  async (page) => {
    await cell(page, "c3").tap();
    await cell(page, "h8").tap();
    assert.deepEqual(await cells(page, "[data-ghost=aimed]"), ["h8"]);
    assert.equal(await status(page), "X to move Tap h8 again to play it.");
    assert.equal(await saved(page), "15x15 k5:");
    await cell(page, "h8").tap();
    assert.equal(await saved(page), "15x15 k5: h8");
    assert.deepEqual(await cells(page, "[data-ghost]"), []);
  },
  phone,
);

pageTest("a move at the frame's edge leaves the board still", link("99x99 k5:"), async (page) => {
  const frame = await page.locator("#frame").boundingBox();
  const before = await cell(page, "a1").boundingBox();
  await page.mouse.dblclick(frame.x + frame.width - 20, frame.y + frame.height - 20);
  assert.match(await saved(page), /: \w+$/);
  assert.deepEqual(await cell(page, "a1").boundingBox(), before);
});

pageTest(
  "neither a notice that goes nor a result moves the board",
  "#rubbish",
  async (page) => {
    await type(page, "#name-X", "W".repeat(40));
    await page.evaluate(() => scrollTo(0, 0));
    const before = await cell(page, "a1").boundingBox();
    await play(page, "a1 a2 b1 b2 c1");
    assert.deepEqual(await cell(page, "a1").boundingBox(), before);
    assert.ok(await inView(page.getByText("wins!")));
  },
  phone,
);

pageTest(
  "the computer's move is brought into view",
  link("60x60 k3: a1 bh60 b1 bg58 bh1", "&level-X=best"),
  async (page) => {
    await play(page, "bh3");
    await until(page, "Computer wins!");
    assert.ok(await inView(cell(page, "c1")));
  },
);
