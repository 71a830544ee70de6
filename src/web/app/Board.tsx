// The board that is pointed at, by finger, mouse or arrow keys.

import type { JSX } from "preact";
import { play, write } from "./actions.ts";
import { SIZE, areaOf, boxAround, centreOf, distance, isSameCell, spotAt, tileAt } from "./geometry.ts";
import { feature } from "./panels/Feature.tsx";
import { Drawing } from "./parts/Drawing.tsx";
import { IconButton } from "./parts/Icon.tsx";
import { useZoom } from "./parts/zoom.ts";
import type { Board as BoardData, Cell, Offer, Spot, Table } from "./protocol.ts";
import { opened, refusal, selection, table as followed, tool } from "./state.ts";
import { t } from "./words.ts";

const ARROWS: Record<string, Cell | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How near a tap must be to a marker or a piece: in the drawing, and at least on the screen. */
const REACH = { units: 15, pixels: 16 };

interface Marker {
  spot: Spot;
  centre: Cell;
  offers: Offer[];
}

/** Where legal steps lead on the tiles. A step that names two places is marked at both. */
function markersOf({ board, next }: Table): Marker[] {
  const markers = new Map<string, Marker>();
  for (const offer of next.offers.filter((it) => it.picture === null)) {
    for (const spot of offer.places) {
      const key = JSON.stringify(spot);
      const marker = markers.get(key) ?? { spot, centre: centreOf(board, spot), offers: [] };
      marker.offers.push(offer);
      markers.set(key, marker);
    }
  }
  return [...markers.values()];
}

/** The empty cells that a tile may go on. */
function openCells({ board, next }: Table): Cell[] {
  if (tool.value === "setup" || (tool.value === "play" && next.placesTile)) return board.open;
  const offers = tool.value === "play" ? next.offers.filter((it) => it.picture !== null) : [];
  return board.open.filter((cell) => offers.some(({ places: [first] }) => first && isSameCell(first.cell, cell)));
}

function nearest<T extends { centre: Cell }>(all: T[], point: Cell, reach: number): T | undefined {
  const near = all.filter((it) => distance(it.centre, point) < reach);
  return near.sort((one, other) => distance(one.centre, point) - distance(other.centre, point))[0];
}

function select(spot: Spot | null): void {
  selection.value = spot;
  refusal.value = undefined;
}

export function Board({ table }: { table: Table }): JSX.Element {
  const { board } = table;
  const cells = [...board.tiles.map((tile) => tile.cell), ...board.open];
  const zoom = useZoom(boxAround(cells), `${opened.value} ${table.scenario}`);
  const markers = tool.value === "play" ? markersOf(table) : [];
  const [spot, inviting] = [selection.value, openCells(table)];

  const tap = (event: MouseEvent): void => {
    const [point, reach] = [zoom.pointOf(event), Math.max(REACH.units, REACH.pixels / zoom.transform.k)];
    const marker = nearest(markers, point, reach);
    const piece = tool.value === "check" ? nearest(board.pieces, point, reach) : undefined;
    const [only, ...others] = marker?.offers ?? [];
    if (piece) write({ do: "expect", fact: piece.fact });
    else if (only && others.length === 0 && !only.isFree) play(only.step);
    else select(marker && marker.spot.part !== null ? marker.spot : spotAt(board, point));
  };

  const press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const from = spot?.cell ?? board.latest[0] ?? cells[0] ?? [0, 0];
    const parts = tileAt(board, from)?.parts.length;
    if (arrow) {
      const wanted: Cell = spot ? [from[0] + arrow[0], from[1] + arrow[1]] : from;
      const cell = cells.some((it) => isSameCell(it, wanted)) ? wanted : from;
      select({ cell, part: tileAt(board, cell) ? 0 : null });
      zoom.reveal(cell);
    } else if (event.key === " " && parts) select({ cell: from, part: ((spot?.part ?? -1) + 1) % parts });
    else if (event.key === "Enter")
      document.querySelector<HTMLElement>("#panel .choices :is(button, summary)")?.focus();
    else if (event.key === "Escape") select(null);
    else if (["+", "=", "-"].includes(event.key)) zoom.by(event.key === "-" ? 0.75 : 1.33);
    else return;
    event.preventDefault();
  };

  const part = spot && tileAt(board, spot.cell)?.parts[spot.part ?? -1];
  return (
    <div class={followed.error.value ? "board stale" : "board"}>
      <svg
        ref={zoom.element}
        role="application"
        tabindex={0}
        aria-label={t(
          "Board. Arrow keys choose a cell, the space bar a part of its tile, and Enter goes to the choices.",
        )}
        onClick={tap}
        onKeyDown={press}
      >
        <g transform={zoom.transform.toString()} aria-hidden="true">
          {board.open.map(([x, y]) => (
            <g
              key={`${x},${y}`}
              class={inviting.some((it) => isSameCell(it, [x, y])) ? "cell inviting" : "cell"}
              transform={`translate(${x * SIZE} ${y * SIZE})`}
              data-cell={`${x},${y}`}
            >
              <rect x="5" y="5" width="90" height="90" rx="8" />
              <path d="M50 36v20M40 46h20" />
              <text x="50" y="82">{`${x},${y}`}</text>
            </g>
          ))}
          <Drawing board={board}>
            <Light board={board} />
            {board.latest.map(([x, y]) => (
              <rect
                key={`${x},${y}`}
                class="latest"
                x={x * SIZE + 1}
                y={y * SIZE + 1}
                width={SIZE - 2}
                height={SIZE - 2}
              />
            ))}
          </Drawing>
          {spot && tool.value !== "feature" && (
            <rect class="selected" x={spot.cell[0] * SIZE} y={spot.cell[1] * SIZE} width={SIZE} height={SIZE} rx="3" />
          )}
          {markers.map(({ centre: [x, y], offers }) => (
            <circle
              key={`${x} ${y}`}
              class={
                offers.every((it) => it.isFree)
                  ? "marker free"
                  : nearest(board.pieces, [x, y], REACH.units)
                    ? "marker ring"
                    : "marker"
              }
              cx={x}
              cy={y}
              r="10"
            />
          ))}
        </g>
      </svg>
      <p class="unseen" aria-live="polite">
        {spot && `${spot.cell.join(",")} ${part ?? ""}`}
      </p>
      <div class="zoom">
        <IconButton icon="plus" label={t("Zoom in")} onClick={() => zoom.by(1.4)} />
        <IconButton icon="minus" label={t("Zoom out")} onClick={() => zoom.by(0.7)} />
        <IconButton icon="fit" label={t("Show the whole board")} onClick={zoom.fit} />
      </div>
    </div>
  );
}

/** Dims all but the feature that is asked about and its cities, or tints the selected part. */
function Light({ board }: { board: BoardData }): JSX.Element | null {
  const [spot, lit] = [selection.value, feature.value.value];
  if (tool.value !== "feature" || !lit) return spot && <path class="tint" d={areaOf(board, [spot])} />;
  const box = boxAround(board.tiles.map((tile) => tile.cell));
  const [area, cities] = [
    areaOf(board, lit.parts),
    areaOf(
      board,
      lit.cities.flatMap((city) => city.parts),
    ),
  ];
  return (
    <g class="light">
      <mask id="unlit">
        {board.tiles.map(({ cell: [x, y] }) => (
          <rect
            key={`${x},${y}`}
            x={x * SIZE}
            y={y * SIZE}
            width={SIZE}
            height={SIZE}
            fill="#fff"
            shape-rendering="crispEdges"
          />
        ))}
        <path d={area + cities} filter="url(#soft)" />
      </mask>
      <rect {...box} class="shade" mask="url(#unlit)" />
      <path class="tint" d={area} />
    </g>
  );
}
