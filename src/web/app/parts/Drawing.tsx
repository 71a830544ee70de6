// A board's tiles and pieces.

import type { ComponentChildren, JSX } from "preact";
import { SIZE, boxAround } from "../geometry.ts";
import type { Board } from "../protocol.ts";
import { Shapes } from "./Markup.tsx";

/** The children lie over the tiles and under the pieces. */
export function Drawing({ board, children }: { board: Board; children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <g class="ink">
        {board.tiles.map(({ cell: [x, y], face }) => (
          <use key={`${x},${y}`} href={`#${face.image}`} x={x * SIZE} y={y * SIZE} data-cell={`${x},${y}`} />
        ))}
      </g>
      {children}
      <Shapes svg={board.pieces.map((piece) => piece.markup).join("")} />
    </>
  );
}

export function StillBoard({ board, label }: { board: Board; label: string }): JSX.Element {
  const { x, y, width, height } = boxAround(board.tiles.map((tile) => tile.cell));
  return (
    <svg class="still" role="img" aria-label={label} viewBox={`${x - 8} ${y - 8} ${width + 16} ${height + 16}`}>
      <Drawing board={board} />
    </svg>
  );
}
