// Turning what is true into `expect` lines.

import type { JSX } from "preact";
import { write } from "../actions.ts";
import { useAnswer } from "../answers.ts";
import { Fold } from "../parts/Fold.tsx";
import { PhraseForm } from "../parts/PhraseForm.tsx";
import { SpotPicker } from "../parts/SpotPicker.tsx";
import type { Table } from "../protocol.ts";
import { at, selection } from "../state.ts";
import { StopHere } from "../Verdict.tsx";
import { t } from "../words.ts";
import { Timeline } from "./Timeline.tsx";

export function Check({ table }: { table: Table }): JSX.Element {
  const spot = selection.value;
  const facts =
    useAnswer("choices", () => ({ at: at.value, purpose: "expect" as const, selection: selection.value }))?.facts ?? [];
  const played = table.lines.slice(0, table.played);
  const kept =
    table.skip > 0
      ? []
      : played.slice(played.findLastIndex((line) => line.kind !== "check") + 1).map((line) => line.text);
  const expect = (fact: string) => (): void => write({ do: "expect", fact });
  return (
    <>
      <Timeline table={table} />
      {kept.length > 0 && <StopHere />}
      {spot ? (
        <SpotPicker board={table.board} spot={spot} />
      ) : (
        <p class="hint">
          {t("Tap a score, a figure or a line below to check that it is so. Tap a tile for what is not on it.")}
        </p>
      )}
      <div class="row choices">
        {facts.map(({ fact, said }) => (
          <button
            key={fact}
            type="button"
            class={kept.includes(`expect ${fact}`) ? "kept" : ""}
            onClick={kept.includes(`expect ${fact}`) ? undefined : expect(fact)}
          >
            {said ?? fact}
          </button>
        ))}
      </div>
      <Fold title={t("Check something else")}>
        <PhraseForm
          purpose="expect"
          uses={(fact) => (
            <>
              <button type="button" disabled={!fact} onClick={expect(fact ?? "")}>
                {t("It should be so")}
              </button>
              <button type="button" disabled={!fact} onClick={expect(`no ${fact ?? ""}`)}>
                {t("It should not be so")}
              </button>
            </>
          )}
        />
      </Fold>
    </>
  );
}
