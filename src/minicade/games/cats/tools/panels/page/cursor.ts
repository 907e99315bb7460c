/** Point at a place in a drawing, by pointer or by keyboard. */
import { useState } from "preact/hooks";
import type { Box, Point } from "./model";

const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an event is in an SVG's own units. */
export function pointIn(svg: SVGSVGElement, event: MouseEvent): Point {
  const screen = new DOMPoint(event.clientX, event.clientY);
  const { x, y } = screen.matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}

/** A point that the arrow keys move and Space or Enter uses, for those without a pointer. */
export function useCursor(start: Point, step: Point, bounds: Box, use: (point: Point) => void) {
  const [moved, move] = useState<Point>();
  const within = (value: number, low: number, length: number) =>
    Math.max(low, Math.min(low + length, value));
  const [x, y] = moved ?? start;
  const cursor: Point = [within(x, bounds[0], bounds[2]), within(y, bounds[1], bounds[3])];
  function onKeyDown(event: KeyboardEvent): void {
    const way = STEPS[event.key];
    if (way) move([cursor[0] + way[0] * step[0], cursor[1] + way[1] * step[1]]);
    if (way) event.preventDefault();
  }
  function onClick(event: MouseEvent): void {
    const svg = (event.currentTarget as HTMLElement).querySelector("svg");
    use(event.detail && svg ? pointIn(svg, event) : cursor); // a key's click counts no presses
  }
  return { cursor, handlers: { onKeyDown, onClick } };
}
