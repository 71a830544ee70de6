// Whether the scenario at the cursor holds, and why not.

import type { JSX } from "preact";
import { write } from "./actions.ts";
import { ProblemNote, statusWords } from "./parts/Notes.tsx";
import { editor, goTo, pane, report, unfinished, verdict } from "./state.ts";
import { t } from "./words.ts";

const MAX_SHOWN = 5;

export function Status(): JSX.Element {
  const status = report.value.value && (report.value.value.problems.length > 0 ? "error" : verdict.value?.status);
  const show = (): void => {
    pane.value = "text";
    requestAnimationFrame(() => document.getElementById("verdict")?.focus());
  };
  return (
    <span role="status">
      {status && (
        <button type="button" id="status" class={`status ${unfinished.value ? "" : status}`} onClick={show}>
          {unfinished.value?.label ?? statusWords(status)}
        </button>
      )}
    </span>
  );
}

/** A ruling may be shown before its turn is over. */
export function StopHere(): JSX.Element | null {
  if (!unfinished.value?.isInTurn) return null;
  return (
    <button type="button" onClick={() => write({ do: "stop" })}>
      {t("End the scenario here, in mid-turn")}
    </button>
  );
}

export function Verdict(): JSX.Element {
  const { problems: general = [], scenarios = [] } = report.value.value ?? {};
  const problems = [...general, ...(unfinished.value ? [] : (verdict.value?.problems ?? []))];
  const others = scenarios.filter(
    (it) => it !== verdict.value && it.status !== "passed" && it.status !== "known-failure",
  );
  const show = (cursor: number) => (): void => {
    goTo({ cursor: Math.min(cursor, editor.state.doc.length) });
    editor.focus();
  };
  const line = (place: number): number => editor.state.doc.lineAt(Math.min(place, editor.state.doc.length)).number;
  return (
    <section id="verdict" class="stack" tabindex={0} aria-label={t("Verdict")}>
      {unfinished.value && <p class="hint">{unfinished.value.help}</p>}
      <StopHere />
      {verdict.value?.status === "passed" && <p class="holds">{t("Every step is allowed and every check holds.")}</p>}
      {verdict.value?.caveats && (
        <p class="small" lang="en">
          This {verdict.value.caveats}.
        </p>
      )}
      {problems.slice(0, MAX_SHOWN).map((problem, index) => (
        <ProblemNote key={index} problem={problem}>
          <button type="button" onClick={show(problem.range[0])}>
            {t("Go to line {line}", { line: line(problem.range[0]) })}
          </button>
        </ProblemNote>
      ))}
      {others.slice(0, MAX_SHOWN).map(({ title, status, problems: [first], range }) => (
        <button key={range[0]} type="button" class="reading" onClick={show(first?.range[0] ?? range[0])}>
          {statusWords(status)}: {title}
        </button>
      ))}
    </section>
  );
}
