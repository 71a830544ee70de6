// Going back and forth through a scenario's lines.

import type { JSX } from "preact";
import { showLine, write } from "../actions.ts";
import { IconButton } from "../parts/Icon.tsx";
import type { Table } from "../protocol.ts";
import { t } from "../words.ts";

export function Timeline({ table: { lines, played, skip } }: { table: Table }): JSX.Element | null {
  if (lines.length === 0) return null;
  const line = lines[played - 1];
  const turn = lines.slice(0, played).findLast((it) => it.kind === "open")?.text ?? "";
  const said = {
    open: t("{turn} begins", { turn }),
    close: t("{turn} is done", { turn }),
    step: line?.text,
    check: line?.text,
  };
  // A turn's heading is passed over, but for a turn with nothing in it.
  const next = (by: number): number =>
    played + (lines[played + by - 1]?.kind === "open" && lines[played + by]?.kind !== "close" ? 2 * by : by);
  return (
    <div class="timeline">
      <IconButton
        icon="back"
        label={t("One step back")}
        disabled={played === 0 && skip === 0}
        onClick={() => showLine(skip > 0 ? played : next(-1))}
      />
      <span class="clipped grow">{line ? said[line.kind] : t("The set-up")}</span>
      <IconButton
        icon="remove"
        label={line?.kind === "close" ? t("Remove this turn") : t("Remove this line")}
        disabled={!line}
        onClick={() => write({ do: "remove" })}
      />
      <IconButton
        icon="forward"
        label={t("One step on")}
        disabled={played >= lines.length}
        onClick={() => showLine(next(1))}
      />
    </div>
  );
}
