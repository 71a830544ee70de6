// Rulings, problems and events, as they are shown everywhere.

import type { ComponentChildren, JSX } from "preact";
import type { GameEvent, Problem, Ruling, Status } from "../protocol.ts";
import { language, t, translationOf } from "../words.ts";

/** The engine puts words of the language between backticks. */
export function Words({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((run, index) => (index % 2 ? <code key={index}>{run}</code> : run))}</>;
}

export function statusWords(status: Status): string {
  const all = {
    passed: t("Holds"),
    "known-failure": t("Known to fail"),
    failed: t("Does not hold"),
    error: t("Has a mistake"),
  };
  return all[status];
}

function standingWords({ standing }: Ruling): string {
  const all = {
    rule: t("rule"),
    faq: t("FAQ"),
    footnote: t("footnote"),
    unofficial: t("unofficial"),
    open: t("nobody has ruled"),
    note: t("note"),
  };
  return all[standing];
}

export function RulingNote({ ruling, children }: { ruling: Ruling; children?: ComponentChildren }): JSX.Element {
  const translated = translationOf(ruling);
  const isLinked = /^https?:\/\//.test(ruling.url ?? "");
  return (
    <div class="ruling">
      <p lang={translated ? undefined : "en"}>{translated ?? ruling.text}</p>
      <p class="small">
        <span class={`standing ${ruling.standing}`}>{standingWords(ruling)}</span>{" "}
        {isLinked ? (
          <a href={ruling.url ?? ""} target="_blank" rel="noreferrer">
            {ruling.source}
          </a>
        ) : (
          ruling.source
        )}{" "}
        <code>{ruling.id}</code> {translated && language.value.translation_note}
      </p>
      {children}
    </div>
  );
}

export function ProblemNote({ problem, children }: { problem: Problem; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="problem">
      <p class="message">
        <Words text={problem.message} />
      </p>
      {[problem.help, ...problem.notes].filter(Boolean).map((line) => (
        <p key={line}>
          <Words text={line} />
        </p>
      ))}
      {problem.rulings.map((ruling) => (
        <RulingNote key={ruling.id} ruling={ruling} />
      ))}
      {children}
    </div>
  );
}

export function Events({ events }: { events: GameEvent[] }): JSX.Element {
  return (
    <ul class="events">
      {events.map(({ text, isStep, detail, ruling }, index) => (
        <li key={index}>
          <details>
            <summary>
              {isStep ? text : <b>{text}</b>} {detail && <span class="small">{detail}</span>}
            </summary>
            <RulingNote ruling={ruling} />
          </details>
        </li>
      ))}
    </ul>
  );
}
