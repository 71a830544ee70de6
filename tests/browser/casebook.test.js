// The casebook in a real browser, opened from its folder. `.ci/browser` runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
scenario "A zigzag road" {
  use plague
  ruling base.edges-match
  given FRFR+plague at 0,0
  given FRFR at 1,0..11,0
  given outbreak 1 at 0,0
  red {
    illegal place CCCC at 12,0
    place FRFR at 12,0
    spread to 1,0
  }
  expect flea at 1,0
}
scenario ${JSON.stringify(ODD).replace(/"$/, '\x1b[31m"')} {
  players red, ${ODD_PLAYER}
  red { place FFCF at 0,-1; put meeple on city }
  expect red score 5
}`,
);
const carc = (/** @type {string[]} */ ...words) =>
  execFileSync(CARC, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
carc("report", "--builtin", "own", "--out", "book", "--against", "first-edition", "--app", "../");
carc("report", "own", "--out", "book/dutch", "--lang", "nl");

const PHONE = { width: 390, height: 664 };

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
 * A test of one page on a phone, which also fails on anything in the console, a dialog, or a request that leaves the folder.
 * @param {string} name
 * @param {string} path
 * @param {(page: Page) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
function onPage(name, path, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: PHONE, locale: "en-GB", ...options });
    const root = `${pathToFileURL(join(folder, "book")).href}/`;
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
  assert.match(await town.locator(".steps").innerText(), /Red closes the city and scores 4 points\..*base\./);
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowRight");
  assert.equal((await seen(page)).line, "7");
  await page.keyboard.press("Home");
  assert.equal((await seen(page)).tiles, 1);
  await town.locator('.line[data-line="5"]').click();
  assert.equal((await seen(page)).figures, 1);
});

/**
 * The ids that the search shows.
 * @param {Page} page
 * @param {string} query
 */
async function found(page, query) {
  await page.locator("#found").evaluate((it) => (it.textContent = ""));
  await page.fill("#search", query);
  await page.locator("#found:not(:empty)").waitFor();
  return page.locator("#results li").evaluateAll((items) => items.map((it) => it.dataset.id));
}

onPage("any page has the search at its top, and Back returns to it", "rulings/base.farms.html", async (page) => {
  assert(((await page.locator("#search").boundingBox())?.y ?? Infinity) < 100);
  assert.deepEqual(await found(page, "zzzz"), []);
  assert.equal((await found(page, "can a monk flee from the plague?"))[0], "plague.monks-stay");
  assert.equal((await found(page, "emile town"))[0], "base.tiny-city");
  await page.getByRole("link", { name: "Émile" }).click();
  assert.match(await page.locator(".case:target h3").innerText(), /Émile/);
  await page.goBack();
  await page.locator('#results li[data-id="base.tiny-city"]').waitFor();
});

onPage("the search finds what the command finds", "index.html", async (page) => {
  const rows = readFileSync(new URL("../questions.tsv", import.meta.url), "utf8").split("\n");
  const questions = rows.filter((row, at) => row && at % 20 === 2).map((row) => row.split("\t")[1]);
  for (const query of [...questions, "shepehrd protecting Straßen", "pestfiches cathe", "base.farm", "Pest Turm"]) {
    const listing = carc("rulings", query, "--builtin", "--in", "own");
    const ids = listing.match(/^[a-z-]+\.\S+/gm) ?? [];
    assert(ids.length > 0, query);
    // The casebook also has the scenarios that cite no ruling, which shifts the weights a little.
    assert.deepEqual((await found(page, query)).filter(Boolean).slice(0, 3), ids.slice(0, 3), query);
  }
});

onPage("two expansions can be chosen", "index.html", async (page) => {
  await page.getByLabel("One expansion").selectOption("The Plague");
  await page.getByLabel("The other expansion").selectOption("Traders & Builders");
  await page.locator('#results li[data-id="plague.monks-stay"]').waitFor({ state: "detached" });
  await page.locator('#results li[data-id="plague.double-turn-one-spread"]').waitFor();
  assert.equal(await page.locator('#results li[data-id="plague.monks-stay"]').count(), 0);
});

onPage(
  "an open ruling says so above its words, and has no tick",
  "rulings/plague.fairy-protects.html",
  async (page) => {
    assert.match(
      await page.locator("main").innerText(),
      /^.*\s+OPEN QUESTION Nobody has ruled.*\s+A flea sends a follower home/,
    );
    assert.doesNotMatch(await page.locator("main").innerText(), /✓/);
    assert.match((await page.locator("dd a").first().getAttribute("href")) ?? "", /^https:\/\/wikicarpedia/);
  },
);

onPage("a wide board fits one screen with its words, can be zoomed, and has a key", "index.html", async (page) => {
  await found(page, "zigzag road");
  await page.getByRole("link", { name: "A zigzag road" }).click();
  const road = page.locator(".case:target");
  assert.equal(await road.locator(".refused:visible").count(), 0);
  await road.getByRole("button", { name: "Next" }).click();
  assert.equal(await road.locator('.refused:visible use[href^="#t"]').count(), 1);
  assert.match(await road.locator(".steps").innerText(), /Not allowed: Red places a tile at 12,0/);
  assert.match(await road.locator(".key").innerText(), /active flea\s+outbreak/);

  const box = async (/** @type {string} */ selector) =>
    (await road.locator(selector).boundingBox()) ?? assert.fail(selector);
  const before = await box(".refused:visible");
  await road.getByRole("button", { name: "Zoom in" }).click();
  const [after, table, words] = [await box(".refused:visible"), await box(".table"), await box(".steps")];
  assert(after.width > before.width * 1.9);
  assert(after.x >= table.x && after.x + after.width <= table.x + table.width, "the refused tile is in view");
  assert(words.y + words.height - table.y <= PHONE.height);
  assert.match(
    (await road.getByRole("link", { name: "Open in the app" }).getAttribute("href")) ?? "",
    /^\.\.\/\.\.\/#carc=/,
  );
});

onPage("the tallest board fits one screen with its words", "rulings/base.cloister-points.html", async (page) => {
  const heights = await page.locator(".play").evaluateAll((plays) => plays.map((play) => play.clientHeight));
  assert(heights.length > 0 && Math.max(...heights) <= PHONE.height, String(heights));
});

onPage("a link follows its scenario to a later page", "differences/base.tiny-city.html", async (page) => {
  const anchor = (await page.locator("[data-holds]").last().getAttribute("data-holds"))?.split(" ")[0];
  const first = page.url();
  await page.goto("about:blank");
  await page.goto(`${first}#${anchor}`, { waitUntil: "commit" });
  await page.locator(".case:target").waitFor();
});

onPage(
  "a Dutch browser gets Dutch, marked as translated, until English is chosen",
  TINY_CITY,
  async (page) => {
    assert.match(await page.locator(".ruling").innerText(), /Een stad die.*\s+.*model-translated/);
    await smallTown(page).getByRole("button", { name: "Verder" }).click();
    assert.match(await smallTown(page).locator(".steps").innerText(), /Rood legt een tegel/);
    await Promise.all([page.waitForEvent("load"), page.selectOption("#language", "en")]);
    assert.match(await page.locator("h1").innerText(), /^A city that/);
    assert.doesNotMatch(await page.locator(".ruling").innerText(), /translated/);
  },
  { locale: "nl-BE" },
);

onPage(
  "--lang wins over the browser, and a small casebook has only its own rulings",
  "dutch/index.html",
  async (page) => {
    assert.equal(await page.locator("h1").innerText(), "Uitspraken, nagespeeld");
    assert.deepEqual(await page.locator(".entries .id").allTextContents(), ["base.edges-match", "base.tiny-city"]);
  },
);

onPage("a failure comes first, opens where it fails, and its text stays text", "index.html", async (page) => {
  const link = page.locator("main a").first();
  assert.equal(await link.textContent(), `${ODD}␛[31m`);
  await found(page, ODD);
  await page.locator("#results a").first().click();
  assert.match(await page.locator(".steps").innerText(), /✗ Expected, but not so: The score of Red is 5/);
  assert.deepEqual(await page.locator(".scores bdi").allTextContents(), ["Red", ODD_PLAYER]);
  assert.equal(await page.locator("img, body script").count(), 0);
});

onPage("a difference has its own page, as two ways of playing", "differences.html", async (page) => {
  await page.locator('a[href="differences/base.farms.html"]').click();
  const first = page.locator(".case").first();
  assert.deepEqual(await first.locator("h4").allTextContents(), ["The usual way", "By first-edition"]);
  assert.match(await first.locator(".steps").first().innerText(), /for the field/);
  assert.doesNotMatch(await page.locator("main").innerText(), /failed|✗/);
});

for (const path of [
  "index.html",
  "chapters/plague.html",
  "rulings/plague.monks-stay.html",
  "differences/base.farms.html",
]) {
  onPage(`${path} fits a phone`, path, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  });
}

onPage(
  "without a script every step is still told",
  TINY_CITY,
  async (page) => assert.equal(await smallTown(page).locator(".steps > li:visible").count(), 5),
  { javaScriptEnabled: false },
);
