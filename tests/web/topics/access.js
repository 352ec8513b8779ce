// What axe-core can check of accessibility: names, roles, contrast and the like.
import assert from "node:assert/strict";
import axe from "axe-core";
import { cell, choose, laptop, link, pageTest, phone, press } from "../browser.js";

async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return found.violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`,
  );
}

const darkPhone = { ...phone, colorScheme: "dark" };

for (const [screen, options] of Object.entries({
  "light laptop": laptop,
  "dark phone": darkPhone,
})) {
  pageTest(
    `axe-core finds nothing in any preset on a ${screen}`,
    "",
    async (page) => {
      const presets = await page.locator(".presets button").allTextContents();
      assert.equal(presets.length, 5);
      for (const preset of presets) {
        await choose(page, preset);
        await press(page, "Enter ArrowLeft Enter");
        assert.deepEqual(await violations(page), [], preset);
      }
    },
    options,
  );

  pageTest(
    `axe-core finds nothing in the values or the dialog on a ${screen}`,
    link("3x3 k3: a1 a2 b1 b2"),
    async (page) => {
      await page.click("#values");
      await cell(page, "c3").getByText("loss").waitFor();
      assert.deepEqual(await violations(page), []);
      await page.click("#open");
      await page.click("#open-pasted");
      await page.getByText("it is empty").waitFor();
      assert.deepEqual(await violations(page), []);
    },
    options,
  );
}
