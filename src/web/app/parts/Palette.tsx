// Picking tiles.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../answers.ts";
import type { PaletteTile } from "../protocol.ts";
import { at } from "../state.ts";
import { t } from "../words.ts";
import { Picture } from "./Markup.tsx";

function terrain(edge: string): string {
  return { city: t("city"), road: t("road"), field: t("field"), river: t("river") }[edge] ?? edge;
}

function sides(): string[] {
  return [t("North"), t("East"), t("South"), t("West")];
}

function TileButton({ tile, onPick }: { tile: PaletteTile; onPick: (tile: PaletteTile) => void }): JSX.Element {
  const label = `${tile.text}: ${tile.edges.map(terrain).join(", ")}`;
  return (
    <button
      type="button"
      class={tile.isLegal === false ? "tile misfit" : "tile"}
      aria-label={label}
      title={tile.text}
      onClick={() => onPick(tile)}
    >
      <Picture svg={tile.picture} />
    </button>
  );
}

interface PaletteProps {
  tiles: PaletteTile[];
  onPick: (tile: PaletteTile) => void;
  /** Whether each tile is there in each way that it can lie. They can then be narrowed edge by edge. */
  isTurned?: boolean;
}

/** The tiles by box. */
export function Palette({ tiles, onPick, isTurned = true }: PaletteProps): JSX.Element {
  const [wanted, setWanted] = useState(["", "", "", ""]);
  const shown = tiles.filter(({ edges }) => wanted.every((edge, side) => !edge || edges[side] === edge));
  const boxes = [...new Set(shown.map((tile) => tile.box))];
  const byEdges = (one: PaletteTile, other: PaletteTile): number => one.text.localeCompare(other.text, "en");
  return (
    <div class="palette">
      {isTurned && tiles.length > 12 && (
        <div class="edges">
          {sides().map((name, side) => {
            const edges = [...new Set(tiles.map((tile) => tile.edges[side] ?? ""))].sort();
            return (
              <select
                key={side}
                aria-label={name}
                disabled={edges.length < 2}
                onChange={(event) => setWanted(wanted.with(side, event.currentTarget.value))}
              >
                <option value="">{edges.length < 2 ? terrain(edges[0] ?? "") : name}</option>
                {edges.map((edge) => (
                  <option key={edge} value={edge}>
                    {terrain(edge)}
                  </option>
                ))}
              </select>
            );
          })}
        </div>
      )}
      {boxes.map((box) => (
        <div key={box} role="group" aria-label={box}>
          {boxes.length > 1 && <p class="small">{box}</p>}
          <div class="tiles">
            {shown
              .filter((tile) => tile.box === box)
              .sort(byEdges)
              .map((tile) => (
                <TileButton key={tile.text} tile={tile} onPick={onPick} />
              ))}
          </div>
        </div>
      ))}
      {shown.length === 0 && <p class="hint">{t("No printed tile fits.")}</p>}
    </div>
  );
}

interface TrayProps {
  picked: string[];
  onChange: (picked: string[]) => void;
  /** Whether only the tiles that can come out of the bag now are offered. */
  isDraw: boolean;
}

/** Picks several tiles. A tap on a picked one puts it back. */
export function Tray({ picked, onChange, isDraw }: TrayProps): JSX.Element {
  const all = useAnswer("tiles", () => ({ at: at.value }))?.tiles ?? [];
  const offered = all.filter((tile) => !isDraw || tile.isLegal).map((tile) => ({ ...tile, isLegal: true }));
  return (
    <>
      {picked.length > 0 && (
        <div class="tiles picked" role="group" aria-label={t("Picked tiles")}>
          {picked.flatMap((text, index) =>
            offered
              .filter((tile) => tile.text === text)
              .map((tile) => (
                <TileButton key={index} tile={tile} onPick={() => onChange(picked.toSpliced(index, 1))} />
              )),
          )}
        </div>
      )}
      <Palette isTurned={false} tiles={offered} onPick={(tile) => onChange([...picked, tile.text])} />
    </>
  );
}
