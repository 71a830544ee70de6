// Searching and measuring with random games. They have an engine of their own, so that editing goes on.

import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Engine, problem } from "../engine.ts";
import { Fold } from "../parts/Fold.tsx";
import { Picture } from "../parts/Markup.tsx";
import { ProblemNote } from "../parts/Notes.tsx";
import type { Answer, Range, Reply } from "../protocol.ts";
import { at, openDocument, opened, rules } from "../state.ts";
import { t } from "../words.ts";

const GAMES = { disagree: 2000, measure: 200 };

const engine = new Engine();
const progress = signal<Range>();
const outcome = signal<Reply<Answer<"disagree" | "measure">>>();
const CANCELLED = problem("");

async function run(job: "disagree" | "measure"): Promise<void> {
  outcome.value = undefined;
  progress.value = [0, 1];
  const reply = await engine.ask(
    job,
    { at: at.value, rules: rules.value, games: GAMES[job] },
    (it) => (progress.value = it),
  );
  progress.value = undefined;
  outcome.value = "error" in reply && reply.error === CANCELLED ? undefined : reply;
}

// An answer is about the rules that it was asked for.
const subject = computed(() => JSON.stringify([rules.value, opened.value]));
effect(() => {
  if (subject.value && progress.peek()) engine.stop(CANCELLED);
  outcome.value = undefined;
});

export function Study(): JSX.Element {
  const [a, b] = rules.value;
  const isIdle = !progress.value && a.trim() !== b.trim();
  return (
    <section class="stack" aria-label={t("In whole games")}>
      <h3>{t("In whole games")}</h3>
      <div class="row">
        <button type="button" disabled={!isIdle} onClick={() => void run("disagree")}>
          {t("Find the smallest game that differs")}
        </button>
        <button type="button" disabled={!isIdle} onClick={() => void run("measure")}>
          {t("Measure the effect")}
        </button>
      </div>
      {progress.value && (
        <div class="row">
          <progress class="grow" aria-label={t("Games played")} value={progress.value[0]} max={progress.value[1]} />
          <button type="button" onClick={() => engine.stop(CANCELLED)}>
            {t("Cancel")}
          </button>
        </div>
      )}
      <div aria-live="polite">{outcome.value && <Outcome reply={outcome.value} />}</div>
    </section>
  );
}

function Outcome({ reply }: { reply: NonNullable<typeof outcome.value> }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.scrollIntoView({ block: "nearest" }), []);
  if ("error" in reply) return <ProblemNote problem={reply.error} />;
  const answer = reply.value;
  return (
    <div ref={element} class="stack outcome">
      {"notFound" in answer && <p>{answer.notFound}</p>}
      {"scenario" in answer && (
        <>
          <button
            type="button"
            class="primary"
            onClick={() => openDocument({ text: answer.scenario, rules: rules.value })}
          >
            {t("Open this game as a new draft")}
          </button>
          <pre tabindex={0}>{answer.scenario}</pre>
        </>
      )}
      {"sentences" in answer && (
        <>
          {answer.sentences.map((sentence) => (
            <p key={sentence} lang="en">
              {sentence}
            </p>
          ))}
          <Picture class="chart" svg={answer.chart} />
          <Fold title={t("All the figures")}>
            <pre tabindex={0}>{answer.text}</pre>
          </Fold>
        </>
      )}
    </div>
  );
}
