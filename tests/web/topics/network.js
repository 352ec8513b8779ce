// A file of the page that does not come is named, and asked for again.
import assert from "node:assert/strict";
import { cell, link, marks, middleOf, pageTest, play, status, until } from "../browser.js";

const cut = (page, file) => page.route(`**/${file}`, (route) => route.abort());
const mend = (page) => page.unrouteAll();

for (const [failure, answer] of Object.entries({
  "the network is cut": (route) => route.abort(),
  "an error page comes": (route) => route.fulfill({ status: 503, body: "<h1>Busy</h1>" }),
})) {
  pageTest(`if ${failure}, ttt.wasm is named and tried again`, link("3x3 k3: b2"), async (page) => {
    await page.route("**/ttt.wasm", answer);
    await page.reload();
    await until(page, "ttt.wasm did not download");
    await page.mouse.click(...(await middleOf(page.locator("#gravity"))));
    assert.equal(await page.isChecked("#gravity"), false);
    await mend(page);
    await until(page, "O to move, after b2");
  });
}

pageTest("a script that does not come is not left as Loading", "", async (page) => {
  await cut(page, "board.js");
  await page.reload();
  await until(page, "A script did not download");
});

pageTest(
  "a computer with no worker.js says so, and moves once it comes",
  link("3x3 k3:", "&level-O=best"),
  async (page) => {
    await cut(page, "worker.js");
    await play(page, "a1");
    await until(page, "worker.js did not download");
    assert.doesNotMatch(await status(page), /thinking/);
    await mend(page);
    await until(page, "X to move");
    assert.equal(await status(page), "X to move, after b2");
  },
);

pageTest("a hint that fails says so, and the game goes on", "", async (page) => {
  await cut(page, "worker.js");
  await page.click("#hint");
  await until(page, "could not think");
  await until(page, "X to move");
  await play(page, "b2");
  assert.equal(await marks(page), "....X....");
  assert.equal(await status(page), "O to move, after b2");
});

pageTest(
  "values that fail say so, and come once the network does",
  link("3x3 k3: a1 a2 b1 b2"),
  async (page) => {
    await cut(page, "worker.js");
    await page.click("#values");
    await until(page, "worker.js did not download");
    await mend(page);
    await cell(page, "c1").getByText("win in 1").waitFor();
    assert.equal(await status(page), "X to move, after b2");
  },
);
