/** The sheet with a box round each icon. Boxes are moved, resized and drawn by dragging. */
import { useState } from "preact/hooks";
import { type Picture, pictureAddress } from "studio/api";
import { t } from "studio/language";
import { pointIn } from "./cursor";
import type { Box, Point } from "./model";

interface Props {
  picture: Picture;
  size: Point;
  boxes: Box[];
  chosen: number | null;
  choose(at: number | null): void;
  place(at: number, box: Box): Promise<void>;
}

const LEAST_DRAG = 0.01; // of the sheet's width
const clamp = (value: number, most: number) => Math.max(0, Math.min(most, Math.round(value)));

const cornersOf = ([x, y, w, h]: Box): Point[] => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
];

const between = ([ax, ay]: Point, [bx, by]: Point): Box => [
  Math.min(ax, bx),
  Math.min(ay, by),
  Math.abs(ax - bx) || 1,
  Math.abs(ay - by) || 1,
];

export function Boxes({ picture, size: [width, height], boxes, chosen, choose, place }: Props) {
  const [dragged, setDragged] = useState<{ at: number; box: Box } | null>(null);
  const shown = dragged ? Object.assign([...boxes], { [dragged.at]: dragged.box }) : boxes;
  const unit = width / 100;

  function drag(down: PointerEvent): void {
    const svg = down.currentTarget as SVGSVGElement;
    const pointOf = (event: MouseEvent): Point => {
      const [x, y] = pointIn(svg, event);
      return [clamp(x, width), clamp(y, height)];
    };
    const { box: index, corner } = (down.target as SVGElement).dataset;
    const [start, at] = [pointOf(down), Number(index ?? boxes.length)];
    const old = boxes[at];
    let box: Box | undefined;
    choose(old ? at : null);
    svg.setPointerCapture(down.pointerId);
    svg.onpointermove = (event) => {
      const now = pointOf(event);
      const [dx, dy] = [now[0] - start[0], now[1] - start[1]];
      if (!box && Math.hypot(dx, dy) < width * LEAST_DRAG) return;
      if (old && !corner) {
        const [x, y, w, h] = old;
        box = [clamp(x + dx, width - w), clamp(y + dy, height - h), w, h];
      } else box = between((old && cornersOf(old)[(Number(corner) + 2) % 4]) ?? start, now);
      setDragged({ at, box });
    };
    svg.onpointerup = svg.onpointercancel = async () => {
      svg.onpointermove = svg.onpointerup = svg.onpointercancel = null;
      if (box) await place(at, box).then(() => choose(at));
      setDragged(null);
    };
  }

  const held = chosen === null ? undefined : shown[chosen];
  return (
    <svg class="sheet" viewBox={`0 0 ${width} ${height}`} role="img" onPointerDown={drag}>
      <title>{t("The sheet and its boxes", "总图和切图框")}</title>
      <image href={pictureAddress(picture)} width={width} height={height} />
      {shown.map(([x, y, w, h], at) => (
        <g key={at} class={at === chosen ? "chosen" : ""}>
          <rect class="edge" x={x} y={y} width={w} height={h} />
          <rect data-box={at} x={x} y={y} width={w} height={h} />
          <text
            x={x + unit / 2}
            y={y + 2.6 * unit}
            font-size={2.4 * unit}
            stroke-width={unit * 0.7}
          >
            {at + 1}
          </text>
        </g>
      ))}
      {held &&
        cornersOf(held).map(([x, y], corner) => (
          <circle
            key={corner}
            data-box={chosen}
            data-corner={corner}
            cx={x}
            cy={y}
            r={1.8 * unit}
          />
        ))}
    </svg>
  );
}
