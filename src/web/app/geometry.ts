// Between points of the drawing and spots of the board.

import type { Board, Cell, LaidTile, Spot } from "./protocol.ts";

/** The side of a tile in the drawing. */
export const SIZE = 100;

export function isSameCell(one: Cell, other: Cell): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function tileAt(board: Board, cell: Cell): LaidTile | undefined {
  return board.tiles.find((tile) => isSameCell(tile.cell, cell));
}

function partIn(map: string, square: number): number {
  return map.charCodeAt(square) - "0".charCodeAt(0);
}

/** Null if there is neither a tile nor room for one. */
export function spotAt(board: Board, [x, y]: Cell): Spot | null {
  const cell: Cell = [Math.floor(x / SIZE), Math.floor(y / SIZE)];
  const map = tileAt(board, cell)?.face.map;
  if (!map) return board.open.some((open) => isSameCell(open, cell)) ? { cell, part: null } : null;
  const across = Math.sqrt(map.length);
  const square = (along: number, index: number): number => Math.floor((along / SIZE - index) * across);
  return { cell, part: partIn(map, square(y, cell[1]) * across + square(x, cell[0])) };
}

export function centreOf(board: Board, { cell, part }: Spot): Cell {
  const [x, y] = tileAt(board, cell)?.face.centres[part ?? -1] ?? [SIZE / 2, SIZE / 2];
  return [cell[0] * SIZE + x, cell[1] * SIZE + y];
}

export function distance(one: Cell, other: Cell): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** The `d` of a path that covers these spots. */
export function areaOf(board: Board, spots: Spot[]): string {
  let data = "";
  for (const { cell, part } of spots) {
    const map = tileAt(board, cell)?.face.map ?? "";
    const across = Math.sqrt(map.length);
    const side = SIZE / across;
    for (let square = 0; square < map.length; square++) {
      const [x, y] = [cell[0] * SIZE + (square % across) * side, cell[1] * SIZE + Math.floor(square / across) * side];
      if (partIn(map, square) === part) data += `M${x} ${y}h${side}v${side}h${-side}z`;
    }
  }
  return data;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxAround(cells: Cell[]): Box {
  const ends = (axis: 0 | 1): Cell => {
    const all = cells.map((cell) => cell[axis]);
    return all.length > 0 ? [Math.min(...all), Math.max(...all) + 1] : [0, 1];
  };
  const [[left, right], [top, bottom]] = [ends(0), ends(1)];
  return { x: left * SIZE, y: top * SIZE, width: (right - left) * SIZE, height: (bottom - top) * SIZE };
}
