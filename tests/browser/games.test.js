// A game of each expansion, played to its end only through what the app offers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./engine.js";
import { carc } from "./site.js";

/** @import { At, ScriptChange, Table } from "../../src/web/app/protocol.ts" */

const MAX_TAPS = 5000;
/** The base game and the five pages play every tile. The others leave out the first tiles, which are the base game's. */
const WHOLE_GAMES = 6;
const LEFT_OUT = 40;

/** Numbers below a count, the same for the same seed. @param {number} seed */
function seeded(seed) {
  return (/** @type {number} */ count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
}

/** The buttons of the Play panel: each writes a line, or skips ahead. @param {Table} table */
function buttons({ next }) {
  const steps = next.offers.map((offer) => offer.step);
  const draws = next.draws.map(({ words, random }) => `${words} ${random.join(", ")}`);
  /** @type {(ScriptChange | number)[]} */
  const all = [...steps, ...draws].map((step) => ({ do: "play", step }));
  all.push(...next.stops.filter((stop) => stop.hasChoice).map((stop) => stop.skip));
  if (next.canEndTurn) all.push({ do: "endTurn" });
  if (next.canEndGame && next.need === "none") all.push({ do: "endGame" });
  return all;
}

/** @param {At} at @param {ScriptChange} change */
function write(at, change) {
  const changed = ask("write", { at, change });
  assert("text" in changed, `an offer is refused: ${JSON.stringify(changed)}\n${at.text}`);
  return changed;
}

for (const [index, { title, parts }] of [{ title: "The base game", parts: [] }, ...ask("expansions", {})].entries()) {
  test(title, () => {
    const pick = seeded(index + Number(process.env.SEED ?? 0));
    let at = { text: 'scenario "A game" {\n}\n', cursor: 0, skip: 0 };
    at = ask("setUp", { at, change: { do: "uses", names: parts } });
    at = ask("setUp", { at, change: { do: "fillBag" } });
    const bag = ask("table", { at, seed: 0 }).givens[0].slice("bag ".length).split(", ");
    const tiles = bag.slice(index < WHOLE_GAMES ? 0 : LEFT_OUT);
    at = ask("setUp", { at, change: { do: "give", fact: `bag ${tiles.join(", ")}` } });
    let table = ask("table", { at, seed: 0 });
    for (let taps = 0; !table.isOver || table.next.canEndTurn; taps++) {
      const all = buttons(table);
      const button = all[pick(all.length)];
      assert(all.length > 0 && taps < MAX_TAPS, `the game does not end:\n${at.text}`);
      at = typeof button === "number" ? { ...at, skip: button } : write(at, button);
      table = ask("table", { at, seed: pick(2 ** 32) });
    }
    for (const { name, score } of table.players) at = write(at, { do: "expect", fact: `${name} score ${score}` });
    assert(table.board.tiles.length > tiles.length / 2, at.text);
    carc(at.text, "check");
    carc(at.text, "fmt", "--check");
  });
}
