// The scenario under two rule sets, side by side.

import type { JSX } from "preact";
import { useAnswer } from "./answers.ts";
import { SIDES } from "./panels/Rules.tsx";
import { StillBoard } from "./parts/Drawing.tsx";
import { Events, ProblemNote, statusWords } from "./parts/Notes.tsx";
import type { Side, Table } from "./protocol.ts";
import { at, rules } from "./state.ts";
import { t } from "./words.ts";

export function Sides({ table }: { table: Table }): JSX.Element {
  const sides = useAnswer("compare", () => ({ at: at.value, rules: rules.value }))?.sides ?? [];
  return (
    <div class="sides" tabindex={0} role="group" aria-label={t("The scenario under both rule sets")}>
      {sides.map((side, index) => {
        const [name, other] = [t("Rules {side}", { side: SIDES[index] ?? "" }), sides[1 - index]];
        return (
          <div key={index} class="stack">
            <div class="heading">
              <h3>{name}</h3>
              {"status" in side && <span class={`status ${side.status}`}>{statusWords(side.status)}</span>}
            </div>
            {"error" in side ? (
              <ProblemNote problem={side.error} />
            ) : (
              <Outcome side={side} other={other && "board" in other ? other : side} table={table} name={name} />
            )}
          </div>
        );
      })}
    </div>
  );
}

function Outcome({ side, other, table, name }: { side: Side; other: Side; table: Table; name: string }): JSX.Element {
  const isOver = [side, other].every((it) => it.finalScores?.join() === it.scores.join());
  const scores = (title: string, own: number[], others: number[] | null): JSX.Element => (
    <p>
      <span class="small">{title} </span>
      {own.map((score, seat) => {
        const said = `${table.players[seat]?.name ?? ""} ${score}`;
        return (
          <span key={seat} class="apart">
            {score === others?.[seat] ? said : <mark>{said}</mark>}
          </span>
        );
      })}
    </p>
  );
  return (
    <>
      {scores(t("Scores:"), side.scores, other.scores)}
      {!isOver && side.finalScores && scores(t("If the game ended:"), side.finalScores, other.finalScores)}
      <StillBoard board={side.board} label={name} />
      <Events events={side.events.filter((event) => other.events.every((it) => it.text !== event.text))} />
      {side.problems.slice(0, 1).map((problem) => (
        <ProblemNote key={problem.message} problem={{ ...problem, help: "", notes: [], rulings: [] }} />
      ))}
    </>
  );
}
