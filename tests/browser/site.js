// Opening the built site in a browser, and doing there what a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { deflateRawSync } from "node:zlib";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

/** @param {string} name */
export function setting(name) {
  const value = process.env[name];
  assert(value, `${name} is not set. \`.ci/browser\` sets it`);
  return value;
}

/** @type {Options} */
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
/** @type {Options} */
export const DESKTOP = { viewport: { width: 1366, height: 800 } };

/** The site must work from any folder of a host. */
const FOLDER = "/some/club/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves the site on this computer. */
export async function serve() {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = join(setting("SITE"), path.slice(FOLDER.length));
    const isThere = path.startsWith(FOLDER) && existsSync(file);
    response.writeHead(isThere ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(isThere ? readFileSync(file) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${port}${FOLDER}`, close };
}

export function launch() {
  return chromium.launch({
    executablePath: setting("CHROMIUM"),
    // Chromium does not start as root with its sandbox on.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
}

/** @param {string | Buffer} text */
export function linkTo(text) {
  return `#carc=${deflateRawSync(text).toString("base64url")}`;
}

/** Runs the command on a text, and throws unless it exits with 0. @param {string} text @param {string[]} words */
export function carc(text, ...words) {
  const folder = mkdtempSync(join(tmpdir(), "carc-"));
  try {
    writeFileSync(join(folder, "app.carc"), text);
    execFileSync(setting("CARC"), [...words, "app.carc"], { cwd: folder, encoding: "utf8" });
  } catch (error) {
    assert.fail(`${text}\n${String(/** @type {{stdout: unknown}} */ (error).stdout)}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The app, as a person uses it. */
export class App {
  /** @param {Page} page @param {boolean} hasTouch @param {string} address */
  constructor(page, hasTouch, address) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.address = address;
  }

  /** Loads the page anew. @param {string} link */
  async open(link) {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + link);
    await this.settle();
  }

  /** Waits until the engine has answered, and the page shows it. */
  async settle() {
    await this.page.waitForSelector("header");
    await this.page.evaluate(async () => {
      for (let quiet = 0; quiet < 4; quiet = document.querySelector(".busy") ? 0 : quiet + 1) {
        await new Promise(requestAnimationFrame);
      }
    });
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** Presses buttons by their names. @param {(string | RegExp)[]} names */
  async press(...names) {
    for (const name of names) {
      await (this.hasTouch ? this.button(name).tap() : this.button(name).click());
      await this.settle();
    }
  }

  /** Opens a section of the panel. @param {string} title */
  async unfold(title) {
    await this.page.locator("summary", { hasText: title }).first().click();
    await this.settle();
  }

  /** Taps a point of a cell, counted from its north-west corner to 100. @param {string} cell */
  async tap(cell, x = 50, y = 50) {
    const [column = 0, row = 0] = cell.split(",").map(Number);
    const onScreen = (/** @type {SVGGraphicsElement} */ board, /** @type {DOMPointInit} */ point) => {
      const { x, y } = DOMPoint.fromPoint(point).matrixTransform(board.getScreenCTM() ?? undefined);
      return { x, y };
    };
    const point = await this.page
      .locator(".board > svg > g")
      .evaluate(onScreen, { x: column * 100 + x, y: row * 100 + y });
    await (this.hasTouch ? this.page.touchscreen.tap(point.x, point.y) : this.page.mouse.click(point.x, point.y));
    await this.settle();
  }

  /** Taps a cell, and then a tile of the palette. @param {string} cell @param {string} tile */
  async lay(cell, tile) {
    await this.tap(cell);
    await this.press(new RegExp(`^${tile.replaceAll("+", "\\+")}: `));
  }

  /** @param {string[]} titles */
  async use(...titles) {
    await this.press("Choose expansions");
    for (const title of titles) await this.page.getByRole("checkbox", { name: title }).first().check();
    await this.press("Done");
  }

  async showText() {
    if (await this.button("Text").isVisible()) await this.press("Text");
  }

  /** axe finds nothing serious, and nothing sticks out of the screen. */
  async assertAccessible() {
    await this.page.evaluate(axe.source);
    const found = await this.page.evaluate(async () => {
      const loaded = /** @type {unknown} */ (Reflect.get(window, "axe"));
      const { violations } = await /** @type {typeof axe} */ (loaded).run();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      const overflow = document.documentElement.scrollWidth - document.documentElement.clientWidth;
      return { overflow, serious: serious.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.html).join()}`) };
    });
    assert.deepEqual(found, { overflow: 0, serious: [] });
  }

  /** The text of the open draft. */
  text() {
    return this.page.evaluate(() => {
      const draft = /** @type {unknown} */ (
        JSON.parse(localStorage.getItem(sessionStorage.getItem("carc.current") ?? "") ?? "")
      );
      return /** @type {{text: string}} */ (draft).text;
    });
  }

  status() {
    return this.page.locator("#status").innerText();
  }

  panel() {
    return this.page.locator("#panel").innerText();
  }
}
