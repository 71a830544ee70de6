// Answers that follow their question as it changes.

import { batch, effect, signal, type ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { ask } from "./engine.ts";
import type { Answer, Ask, Fields, Problem } from "./protocol.ts";

export interface Followed<T> {
  /** The latest answer that was no error. */
  value: ReadonlySignal<T | undefined>;
  error: ReadonlySignal<Problem | undefined>;
  start: () => () => void;
}

/** Asks again whenever a signal in `fields` changes. Of the questions that pile up meanwhile, only the last is asked. */
export function follow<A extends Ask>(name: A, fields: () => Fields<A> | undefined): Followed<Answer<A>> {
  const value = signal<Answer<A>>();
  const error = signal<Problem>();
  let latest: Fields<A> | undefined;
  let isAsking = false;
  const catchUp = async (): Promise<void> => {
    isAsking = true;
    for (let asked: Fields<A> | undefined; latest && latest !== asked;) {
      asked = latest;
      const reply = await ask(name, asked);
      if (latest !== asked) continue;
      batch(() => {
        if ("value" in reply) value.value = reply.value;
        error.value = "error" in reply ? reply.error : undefined;
      });
    }
    isAsking = false;
  };
  const start = (): (() => void) =>
    effect(() => {
      latest = fields();
      if (!latest) value.value = undefined;
      else if (!isAsking) void catchUp();
    });
  return { value, error, start };
}

/** The same for as long as a component is shown. `fields` must read only signals and constants. */
export function useAnswer<A extends Ask>(name: A, fields: () => Fields<A> | undefined): Answer<A> | undefined {
  const followed = useMemo(() => follow(name, fields), []);
  useEffect(followed.start, []);
  return followed.value.value;
}
