// The app's WebAssembly engine, in Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as engine from "../../src/web/generated/engine.js";
import { setting } from "./site.js";

/** @import { Answer, Ask, Fields, Reply } from "../../src/web/app/protocol.ts" */

engine.initSync({ module: readFileSync(join(setting("SITE"), "engine.wasm")) });

/**
 * Asks what the app would, and throws on an error.
 * @template {Ask} A
 * @param {A} name
 * @param {Fields<A>} fields
 * @returns {Answer<A>}
 */
export function ask(name, fields) {
  const parsed = /** @type {unknown} */ (JSON.parse(engine.ask(JSON.stringify({ ask: name, ...fields }))));
  const reply = /** @type {Reply<Answer<A>>} */ (parsed);
  if ("error" in reply)
    assert.fail(`${JSON.stringify(reply.error)}\n${JSON.stringify(fields).replaceAll("\\n", "\n")}`);
  return reply.value;
}
