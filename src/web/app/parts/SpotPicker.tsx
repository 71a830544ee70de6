// The selected cell, and a button for each part of its tile.

import type { JSX } from "preact";
import { tileAt } from "../geometry.ts";
import type { Board, Spot } from "../protocol.ts";
import { selection } from "../state.ts";
import { t } from "../words.ts";
import { IconButton } from "./Icon.tsx";

export function SpotPicker({ board, spot }: { board: Board; spot: Spot }): JSX.Element {
  const tile = tileAt(board, spot.cell);
  const cell = spot.cell.join(",");
  return (
    <>
      <div class="heading">
        <h3>{tile ? t("Tile at {cell}", { cell }) : t("Empty cell {cell}", { cell })}</h3>
        <IconButton icon="close" label={t("Select nothing")} onClick={() => (selection.value = null)} />
      </div>
      {tile && (
        <div class="row" role="group" aria-label={t("Part of the tile")}>
          {tile.parts.map((name, part) => (
            <button
              key={name}
              type="button"
              class="chip"
              aria-pressed={part === spot.part}
              onClick={() => (selection.value = { ...spot, part })}
            >
              {name}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
