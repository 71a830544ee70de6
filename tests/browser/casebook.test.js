// The casebook in a real browser, opened from its folder. `.ci/browser` runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { CARC, CHROMIUM } = process.env;
assert(CARC && CHROMIUM, "CARC and CHROMIUM must be the paths of the two programs");

const ODD = `<script>alert(1)</script><img src=x onerror=alert(2)> "' ../ &amp;`;
const ODD_PLAYER = "<img/src/onerror>";

const folder = mkdtempSync(join(tmpdir(), "casebook-"));
mkdirSync(join(folder, "own"));
writeFileSync(
  join(folder, "own", "club.carc"),
  `scenario "Émile closes a small town" {
  ruling base.tiny-city
  red {
    place FFCF at 0,-1
    put meeple on city
  }
  expect red score 4
}
scenario ${JSON.stringify(ODD).replace(/"$/, '\x1b[31m"')} {
  players red, ${ODD_PLAYER}
  red { place FFCF at 0,-1; put meeple on city }
  expect red score 5
}`,
);
execFileSync(CARC, ["report", "--builtin", "own", "--out", "book", "--against", "base.tiny-city=2"], { cwd: folder });

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  // Chromium does not start as root with its sandbox on.
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * A test of one page, which also fails on anything in the console, a dialog, or a request that leaves the folder.
 * @param {string} name
 * @param {string} path
 * @param {(page: Page) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
function onPage(name, path, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const root = `${pathToFileURL(join(folder, "book"))}/`;
    /** @type {string[]} */
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("dialog", (dialog) => {
      trouble.push(`a dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    page.on("request", (request) => request.url().startsWith(root) || trouble.push(request.url()));
    await page.goto(root + path);
    await body(page);
    await page.close();
    assert.deepEqual(trouble, []);
  });
}

/** @type {(page: Page) => import("playwright-core").Locator} */
const smallTown = (page) => page.locator(".case", { hasText: "Émile" });

/**
 * What a reader sees of the scenario at its present step.
 * @param {Page} page
 */
async function seen(page) {
  const town = smallTown(page);
  return {
    line: await town.locator(".line.now").getAttribute("data-line"),
    tiles: await town.locator('.board use[href^="#t"]:visible').count(),
    figures: await town.locator(".board g:has(> title):visible").count(),
    scores: await town.locator(".scores b").allTextContents(),
  };
}

const TINY_CITY = "rulings/base.tiny-city.html";

onPage("a scenario is stepped through by button, key and line", TINY_CITY, async (page) => {
  const town = smallTown(page);
  assert.deepEqual(await seen(page), { line: "1", tiles: 1, figures: 0, scores: ["0", "0"] });
  await town.getByRole("button", { name: "Next" }).click();
  assert.deepEqual(await seen(page), { line: "4", tiles: 2, figures: 0, scores: ["0", "0"] });
  await page.keyboard.press("Enter");
  assert.deepEqual(await seen(page), { line: "5", tiles: 2, figures: 1, scores: ["0", "0"] });
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await seen(page), { line: "6", tiles: 2, figures: 0, scores: ["4", "0"] });
  assert.match(await town.locator(".steps").innerText(), /red scored 4 for city.*base\./);
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowRight");
  assert.equal((await seen(page)).line, "7");
  await page.keyboard.press("Home");
  assert.equal((await seen(page)).tiles, 1);
  await town.locator('.line[data-line="5"]').click();
  assert.equal((await seen(page)).figures, 1);
});

onPage("the search leads to a scenario, and Back returns to it", "index.html", async (page) => {
  const shown = page.locator(".chapter .entries > li:visible > a");
  await page.keyboard.press("/");
  await page.keyboard.type("zzzz");
  assert.equal(await page.locator("#found").innerText(), "0 found");
  await page.fill("#search", "FOLLOWER cloister flee");
  assert((await shown.allTextContents()).includes("plague.monks-stay"));
  await page.fill("#search", "emile town");
  assert.deepEqual(await shown.allTextContents(), ["base.tiny-city"]);
  await page.getByRole("link", { name: "Émile" }).click();
  assert.match(await page.locator(".case:target h3").innerText(), /Émile/);
  await page.goBack();
  assert.deepEqual(await shown.allTextContents(), ["base.tiny-city"]);
});

onPage("a failure comes first, opens where it fails, and its text stays text", "index.html", async (page) => {
  const link = page.locator("main a").first();
  assert.equal(await link.textContent(), `${ODD}␛[31m`);
  await page.fill("#search", ODD);
  assert.equal(await page.locator("#found").innerText(), "1 found");
  await link.click();
  assert.match(await page.locator(".steps").innerText(), /✗ expect red score 5/);
  assert.deepEqual(await page.locator(".scores bdi").allTextContents(), ["red", ODD_PLAYER]);
  assert.equal(await page.locator("img, body script").count(), 0);
});

onPage("a disagreement opens where the two sides part", "differences.html", async (page) => {
  assert.deepEqual(await smallTown(page).locator(".scores b").allTextContents(), ["4", "0", "2", "0"]);
});

for (const path of ["index.html", "rulings/plague.monks-stay.html", "differences.html"]) {
  const fits = async (/** @type {Page} */ page) =>
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  onPage(`${path} fits a phone`, path, fits, { viewport: { width: 360, height: 740 } });
}

onPage(
  "without a script every step is still told",
  TINY_CITY,
  async (page) => assert.equal(await smallTown(page).locator(".steps > li:visible").count(), 5),
  { javaScriptEnabled: false },
);
