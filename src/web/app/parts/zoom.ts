// Panning and zooming the board. It keeps all of it in sight until somebody moves it.

import { pointer, select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { SIZE, type Box } from "../geometry.ts";
import type { Cell } from "../protocol.ts";

/** A small board is not blown up beyond this. */
const LARGEST_FIT = 1.25;
const MARGIN = 10;

export interface Zoom {
  element: RefObject<SVGSVGElement | null>;
  transform: ZoomTransform;
  by: (factor: number) => void;
  fit: () => void;
  /** Brings a cell into sight. */
  reveal: (cell: Cell) => void;
  pointOf: (event: MouseEvent) => Cell;
}

/** A new `subject` is fitted, wherever the last was moved. */
export function useZoom(box: Box, subject: unknown): Zoom {
  const element = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [size, setSize] = useState<Cell>([0, 0]);
  const [movedAt, setMovedAt] = useState<unknown>();
  const latest = useRef(subject);
  latest.current = subject;
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().scaleExtent([0.05, 4]).clickDistance(8), []);
  const board = (): ReturnType<typeof select<SVGSVGElement, unknown>> => select(element.current as SVGSVGElement);

  useLayoutEffect(() => {
    behaviour.on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => {
      setTransform(event.transform);
      if (event.sourceEvent) setMovedAt(latest.current);
    });
    board().call(behaviour).on("dblclick.zoom", null);
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (element.current) observer.observe(element.current);
    return (): void => observer.disconnect();
  }, []);

  const isMoved = movedAt === subject;
  useLayoutEffect(() => {
    const [width, height] = size;
    if (isMoved || !width) return;
    const scale = Math.min((width - 2 * MARGIN) / box.width, (height - 2 * MARGIN) / box.height, LARGEST_FIT);
    const fitted = zoomIdentity.translate(width / 2, height / 2).scale(scale);
    behaviour.transform(board(), fitted.translate(-box.x - box.width / 2, -box.y - box.height / 2));
  }, [box.x, box.y, box.width, box.height, size, isMoved]);

  return {
    element,
    transform,
    by(factor): void {
      setMovedAt(subject);
      behaviour.scaleBy(board(), factor);
    },
    fit(): void {
      setMovedAt(undefined);
    },
    reveal([column, row]): void {
      const middle: Cell = [(column + 0.5) * SIZE, (row + 0.5) * SIZE];
      const [x, y] = transform.apply(middle);
      if (x < 0 || y < 0 || x > size[0] || y > size[1]) behaviour.translateTo(board(), ...middle);
    },
    pointOf: (event) => transform.invert(pointer(event, element.current)),
  };
}
