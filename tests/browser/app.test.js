// The app in Chromium, on a phone and on a desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "node:test";
import { carc, DESKTOP, linkTo, PHONE } from "./site.js";
import { inApp } from "./visit.js";

const TIE = readFileSync(join(import.meta.dirname, "../../src/web/examples/tie.carc"), "utf8");
const FARMERS = readFileSync(join(import.meta.dirname, "../../src/web/examples/farmers.carc"), "utf8");

for (const [width, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  describe(`on a ${width}`, () => {
    // Each screen is seen light at one width and dark at the other, or in both.
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      inApp(
        `a ruling is written by pointing, and each ${colorScheme} screen is accessible`,
        { ...options, colorScheme },
        async (app) => {
          await app.assertAccessible();
          await app.press("Start with an empty table");
          await app.assertAccessible();
          await app.tap("1,0");
          assert.equal(await app.button(/^CCCC/).count(), 0, "a tile that does not fit is offered");
          await app.assertAccessible();
          await app.press(/^FRFR: /);
          await app.tap("1,0");
          await app.press("blue meeple on road at 1,0", "Play");
          await app.lay("2,0", "FRFR");
          await app.press("put meeple on road");
          assert.match(await app.panel(), /blue meeple at 1,0 is on this road already.*WikiCarpedia/is);
          await app.assertAccessible();
          await app.press("Keep this as a check");
          await app.page.locator(".marker").first().click({ force: true });
          await app.settle();
          await app.press("End the turn", "Final scoring", "blue 3", "Check");
          await app.page
            .locator("svg g", { has: app.page.locator("> title", { hasText: "blue meeple" }) })
            .click({ force: true });
          await app.settle();
          await app.assertAccessible();
          const text = await app.text();
          assert.match(text, /illegal put meeple on road because base.feature-unoccupied\n *put meeple on \w+ field\n/);
          assert.match(text, /end game\n *expect blue score 3\n *expect blue meeple on road at 1,0\n/);
          assert.equal(await app.status(), "Holds");
          carc(text, "check");
          await app.press(/Holds$/);
          await app.assertAccessible();
        },
      );
    }

    inApp("typing redraws the board at the cursor, and undo covers taps too", options, async (app) => {
      await app.open(linkTo(TIE));
      await app.press("red 8");
      await app.showText();
      await app.page.getByText("given blue meeple").click();
      await app.settle();
      assert.equal(await app.page.locator(".board use[data-cell]").count(), 5);
      await app.page.keyboard.press("End");
      await app.page.keyboard.insertText("\n  given red score 1");
      await app.settle();
      assert.equal(await app.status(), "Does not hold");
      assert.match(await app.page.locator("#verdict").innerText(), /found: red score 9/);
      assert.equal((await app.page.locator(".cm-lintRange").count()) > 0, true);
      await app.assertAccessible();
      await app.press("Undo");
      assert.match(await app.text(), /# 3 tiles and a pennant.*expect red score 8\n\}/s);
      await app.press("Undo");
      assert.equal(await app.text(), TIE);
    });

    inApp("a field lights up and says who gets what", options, async (app) => {
      await app.open(linkTo(FARMERS.replace("  end game\n", "")));
      await app.press("Who gets what?");
      await app.tap("1,0", 50, 4);
      assert.match(
        await app.panel(),
        /red 2\s+has the majority\s+Cities that count\s+city at \d,0\s+Pays now\s+nothing\s+At the end\s+red 3/,
      );
      assert.equal(await app.page.locator(".light").count(), 1);
      await app.assertAccessible();
    });

    inApp("two rule sets stand side by side, and games tell them apart", options, async (app) => {
      await app.open(linkTo(FARMERS));
      await app.press("Rules", "Choose a rule");
      await app.assertAccessible();
      await app.press("first-edition");
      assert.match(
        await app.page.locator(".sides").innerText(),
        /Holds.*red 3\s*blue 3.*Does not hold.*red 4\s*blue 0/s,
      );
      await app.press("Measure the effect", "Cancel", "Find the smallest game that differs");
      await app.button("Open this game as a new draft").waitFor({ timeout: 120_000 });
      await app.assertAccessible();
      await app.press("Open this game as a new draft");
      assert.match(await app.page.locator(".sides").innerText(), /Does not hold/);
    });
  });
}

inApp("a house rule is measured, with a chart", DESKTOP, async (app) => {
  await app.open(linkTo(TIE));
  await app.press("Rules", "Write a house rule", "Measure the effect");
  await app.page.locator(".chart svg").waitFor({ timeout: 180_000 });
  assert.match(await app.panel(), /road/);
  await app.assertAccessible();
});

inApp("the editor completes, explains and tidies", DESKTOP, async (app, page) => {
  await app.open(linkTo('scenario "a" {\nruling base.ties\nred {   place CCFF at 0,1 }\n}\n'));
  await page.getByText("base.ties").first().hover();
  assert.match(await page.locator(".hover").innerText(), /base\.ties.*WikiCarpedia/s);
  assert.notEqual(await page.locator(".tok-keyword").count(), 0);
  await app.press("Tidy up");
  assert.equal(await app.text(), 'scenario "a" {\n  ruling base.ties\n  red { place CCFF at 0,1 }\n}\n');
  await page.locator(".cm-line").nth(1).click();
  await page.keyboard.type("\nuse pla");
  await page.getByRole("option", { name: "plague" }).click();
  assert.match(await app.text(), /\n {2}use plague\n/);
});

inApp("a scenario is written with the keyboard alone", DESKTOP, async (app, page) => {
  /** @param {string[]} keys */
  const type = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await app.settle();
    }
  };
  /** @param {RegExp} name */
  const tabTo = async (name, key = "Tab") => {
    const focused = () =>
      page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? "");
    for (let presses = 0; !name.test(await focused()); presses++) {
      assert(presses < 120, `${String(name)} cannot be reached`);
      await page.keyboard.press(key);
    }
  };
  await type("Enter");
  await tabTo(/^Play$/);
  await type("Enter");
  await tabTo(/^Board\./, "Shift+Tab");
  await type("ArrowUp", "ArrowUp", "Enter");
  await tabTo(/^FFCF: /);
  await type("Enter", "Enter");
  await tabTo(/^put meeple on city$/);
  await type("Enter");
  await tabTo(/^End the turn$/);
  await type("Enter");
  await tabTo(/ red 4$/, "Shift+Tab");
  await type("Enter");
  assert.equal(await app.status(), "Holds");
  await type("Control+z");
  assert.equal(await app.status(), "No check yet");
});

inApp("the board is panned and zoomed", DESKTOP, async (app, page) => {
  await app.open(linkTo(TIE));
  const place = () => page.locator('.board use[data-cell="0,0"]').boundingBox();
  const before = await place();
  assert(before);
  await page.mouse.move(before.x + 20, before.y + 20);
  await page.mouse.down();
  await page.mouse.move(before.x + 70, before.y + 20, { steps: 3 });
  await page.mouse.up();
  await app.press("Zoom out", "Zoom in");
  assert(((await place())?.x ?? 0) > before.x + 40);
  await app.press("Show the whole board");
  assert.deepEqual(await place(), before);
  assert.equal(await app.text(), TIE);
});

inApp("the app speaks the browser's language", { ...PHONE, locale: "nl-BE" }, async (app) => {
  await app.press("Kan een monnik vluchten voor de pest?", "Opstellen");
  assert.match(await app.panel(), /Uitbreidingen.*klooster.*model-translated/s);
  await app.assertAccessible();
});
