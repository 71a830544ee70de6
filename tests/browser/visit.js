// One visit to the app for each test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { App, launch, serve } from "./site.js";

export const server = await serve();
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

/**
 * A test of a first visit. It also fails on an error, an alert, or a request that leaves the site.
 * @param {string} name
 * @param {import("./site.js").Options} options
 * @param {(app: App, page: import("./site.js").Page) => Promise<void>} body
 */
export function inApp(name, options, body) {
  test(name, async () => {
    // Keeping the casebook takes seconds, so only the test of that has a service worker.
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    const page = await context.newPage();
    /** @type {string[]} */
    const trouble = [];
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.stack ?? error.message));
    page.on("dialog", (dialog) => {
      if (dialog.type() !== "confirm") trouble.push(dialog.message());
      void dialog.accept();
    });
    context.on("request", (request) => {
      const isOwn = request.url().startsWith(server.address) || /^(data|blob):/.test(request.url());
      if (!isOwn || request.method() !== "GET") trouble.push(request.url());
    });
    try {
      const app = new App(page, options.hasTouch ?? false, server.address);
      await app.open("");
      await body(app, page);
      assert.deepEqual(trouble, []);
    } finally {
      await context.close();
    }
  });
}
