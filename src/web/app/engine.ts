// Talking to the engine's worker, and replacing one that crashes or does not answer.

import { signal } from "@preact/signals";
import type { Answer, Ask, Fields, Message, Problem, Range, Reply } from "./protocol.ts";
import { t } from "./words.ts";

/** No edit takes nearly so long, even on a slow phone. */
const PATIENCE_MS = 30_000;

/** How many answers the page waits for. */
export const waiting = signal(0);

export function problem(message: string, help = ""): Problem {
  return { isError: true, message, help, notes: [], rulings: [] };
}

/** One worker, which answers one request after another. */
export class Engine {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private fail: ((error: Problem) => void) | undefined;

  /** With `onProgress`, a request may take as long as it likes. */
  ask<A extends Ask>(ask: A, fields: Fields<A>, onProgress?: (progress: Range) => void): Promise<Reply<Answer<A>>> {
    const reply = this.queue.then(() => this.send({ ask, ...fields }, onProgress));
    this.queue = reply;
    return reply as Promise<Reply<Answer<A>>>;
  }

  /** Ends whatever the worker is doing. The next request starts a new one. */
  stop(why: Problem): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.fail?.(why);
  }

  private send(request: object, onProgress?: (progress: Range) => void): Promise<Reply> {
    const worker = (this.worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    const safe = t("Your text is safe. Undo the last change, or reload the page.");
    return new Promise((resolve) => {
      const giveUp = (): void => {
        this.stop(problem(t("The engine took too long and was stopped."), safe));
      };
      const timer = onProgress ? undefined : setTimeout(giveUp, PATIENCE_MS);
      const finish = (reply: Reply): void => {
        clearTimeout(timer);
        this.fail = undefined;
        resolve(reply);
      };
      this.fail = (error): void => {
        finish({ error });
      };
      worker.onerror = (): void => {
        this.stop(problem(t("The engine could not be loaded."), t("Check your connection, and reload the page.")));
      };
      worker.onmessage = ({ data }: MessageEvent<Message>): void => {
        if ("reply" in data) finish(JSON.parse(data.reply) as Reply);
        else if ("progress" in data) onProgress?.(data.progress);
        else this.stop({ ...problem(t("The engine has crashed and was restarted."), safe), notes: [data.crash] });
      };
      worker.postMessage(request);
    });
  }
}

const engine = new Engine();

/** Asks the page's own engine. */
export async function ask<A extends Ask>(ask: A, fields: Fields<A>): Promise<Reply<Answer<A>>> {
  waiting.value = waiting.peek() + 1;
  const reply = await engine.ask(ask, fields);
  if ("value" in reply) addDrawings(reply.value);
  // What an answer sets off is counted before the answer is.
  setTimeout(() => (waiting.value = waiting.peek() - 1));
  return reply;
}

/** Pictures link to drawings that the page holds once. */
function addDrawings(answer: unknown): void {
  const defs = (answer as { defs?: Record<string, string> } | null)?.defs ?? {};
  const sheet = document.getElementById("drawings");
  for (const [id, markup] of Object.entries(defs)) {
    if (!document.getElementById(id)) sheet?.insertAdjacentHTML("beforeend", markup);
  }
}
