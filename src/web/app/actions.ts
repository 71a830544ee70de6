// What a tap does to the document.

import { batch } from "@preact/signals";
import { ask, waiting } from "./engine.ts";
import type { At, Refusal, Reply, ScriptChange, SetupChange, Spot } from "./protocol.ts";
import { at, goTo, notice, refusal, selection, table, text, tool, type Tool } from "./state.ts";

let queue: Promise<unknown> = Promise.resolve();

/** Changes are made in the order of the taps, each to the text that the last has left. It tells whether one was made. */
function change(request: (place: At) => Promise<Reply<At | { refusal: Refusal }>>): Promise<boolean> {
  waiting.value++;
  const done = queue.then(async () => {
    const place = at.value;
    const reply = await request(place);
    waiting.value--;
    // What was typed meanwhile wins.
    if (place.text !== text.value) return false;
    notice.value = "error" in reply ? reply.error : undefined;
    if ("error" in reply) return false;
    if ("refusal" in reply.value) refusal.value = reply.value.refusal;
    else goTo(reply.value);
    return !("refusal" in reply.value);
  });
  queue = done;
  return done;
}

export function setUp(wanted: SetupChange): void {
  void change((place) => ask("setUp", { at: place, change: wanted }));
}

export function write(wanted: ScriptChange): void {
  void change((place) => ask("write", { at: place, change: wanted }));
}

/** Plays a step, and then selects `next`. */
export function play(step: string, next: Spot | null = null): void {
  void change((place) => ask("write", { at: place, change: { do: "play", step } })).then((isPlayed) => {
    if (isPlayed) selection.value = next;
  });
}

export function format(): void {
  void change(async (place) => {
    const reply = await ask("format", place);
    return "error" in reply
      ? reply
      : { value: { ...place, text: reply.value, cursor: Math.min(place.cursor, reply.value.length) } };
  });
}

/** Shows the game after so many lines of the script. */
export function showLine(played: number): void {
  const shown = table.value.value;
  if (shown) goTo({ cursor: shown.lines[played - 1]?.cursor ?? shown.start });
}

/** How many lines were played when the set-up was opened, and how many there were. */
let left = { played: 0, lines: 0 };

export function chooseTool(chosen: Tool): void {
  const { played = 0, lines = [] } = table.value.value ?? {};
  batch(() => {
    if (chosen === "setup" && tool.value !== "setup") {
      left = { played, lines: lines.length };
      showLine(0);
    } else if (chosen !== "setup" && tool.value === "setup") {
      showLine(left.played > 0 && left.lines === lines.length ? left.played : lines.length);
    }
    if (chosen !== "feature") selection.value = null;
    tool.value = chosen;
    notice.value = refusal.value = undefined;
  });
}
