/** Build a pile by hand, layer by layer, on a grid of half tiles. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Card, Messages, Progress } from "studio/controls";
import { percent, t } from "studio/language";
import type { Work } from "studio/work";
import { useCursor } from "./cursor";
import { type Measured, players } from "./curve";
import { type Alter, type Box, type Level, type Piece, type Point, records } from "./model";

const USUAL_TILE = { width: 60, height: 60 };
const BOARD = [8, 7] as const; // the tiles that a phone shows at a good size

export const piecesOf = ({ pile }: Level): Piece[] =>
  records(Array.isArray(pile) ? pile : pile?.pieces);

function Verdict({ row, measuring }: { row?: Measured; measuring: Work<unknown> }) {
  if (measuring.running || measuring.cancelled) {
    return <Progress of={measuring} label={t("Measuring", "正在测量")} />;
  }
  return (
    <div role="status">
      {row?.rates && (
        <>
          <p class="well">{t("It can be won.", "可以通关。")}</p>
          <dl class="rates">
            {row.rates.map((rate, player) => (
              <div key={player} style={{ "--rate": percent(rate) }}>
                <dt>{players()[player]}</dt>
                <dd>{percent(rate)}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
      <Messages list={row?.problems ?? measuring.problems} />
    </div>
  );
}

export function PileEditor(props: {
  level: Level;
  number: number;
  alter: Alter;
  row?: Measured;
  measuring: Work<unknown>;
}) {
  const { level, number, alter } = props;
  const pieces = piecesOf(level);
  const tile = (!Array.isArray(level.pile) && level.pile?.tile) || USUAL_TILE;
  const { width, height } = tile;
  const [layer, setLayer] = useState(0);
  const [isMirrored, setMirrored] = useState(true);
  const board = useRef<HTMLButtonElement>(null);
  useEffect(() => board.current?.focus(), []);

  const left = Math.min(0, ...pieces.map(({ x }) => x - width / 2));
  const top = Math.min(0, ...pieces.map(({ y }) => y - height / 2));
  const right = Math.max(BOARD[0] * width, ...pieces.map(({ x }) => x + width / 2));
  const bottom = Math.max(BOARD[1] * height, ...pieces.map(({ y }) => y + height / 2));
  const centres: Box = [
    left + width / 2,
    top + height / 2,
    right - left - width,
    bottom - top - height,
  ];
  const snap = (value: number, side: number, low: number, length: number) =>
    Math.max(low, Math.min(low + length, (Math.round((value / side) * 2) * side) / 2));
  const near = (piece: Piece, [x, y]: Point, reach: number) =>
    piece.layer === layer &&
    Math.abs(piece.x - x) < width * reach &&
    Math.abs(piece.y - y) < height * reach;
  const mirrored = ([x, y]: Point): Point[] =>
    isMirrored
      ? [
          [x, y],
          [left + right - x, y],
        ]
      : [[x, y]];

  function toggle(point: Point): void {
    const hit = pieces.find((piece) => near(piece, point, 0.5));
    const place: Point = hit
      ? [hit.x, hit.y]
      : [
          snap(point[0], width, centres[0], centres[2]),
          snap(point[1], height, centres[1], centres[3]),
        ];
    // Kinds that the pile gave its tiles would no longer make triples, so they are dealt.
    let next: Piece[] = pieces.map(({ elementId: _, ...piece }) => piece);
    for (const [x, y] of mirrored(place)) {
      if (hit) next = next.filter((piece) => !near(piece, [x, y], 0.01));
      else if (!next.some((piece) => near(piece, [x, y], 1))) next.push({ x, y, layer });
    }
    const heap = ["piecesPerElement", "layers", "density", "layerShares", "sideStacks"];
    const unused = Object.fromEntries(heap.map((key) => [key, undefined]));
    alter({ ...unused, elementCount: level.elementCount ?? 6, pile: { tile, pieces: next } });
  }

  const { cursor, handlers } = useCursor(
    [width * 2, height * 2],
    [width / 2, height / 2],
    centres,
    toggle,
  );
  const square = ([x, y]: Point, kind: string) => (
    <rect
      class={kind}
      x={x - width * 0.48}
      y={y - height * 0.48}
      width={width * 0.96}
      height={height * 0.96}
      rx={width / 7}
    />
  );
  const kindOf = (piece: Piece) =>
    piece.layer < layer ? "below" : piece.layer > layer ? "above" : "here";
  const layers = Math.max(layer, ...pieces.map((piece) => piece.layer + 1)) + 1;
  const lacking = (3 - (pieces.length % 3)) % 3;
  const note = t(
    "Point to add or remove a tile, or use the arrows and Space. The kinds are dealt to reach the target.",
    "点一下添加或移除一张牌，也可以用方向键和空格。牌面会按目标通关率自动分配。",
  );
  return (
    <Card title={t(`The pile of level ${number}`, `第 ${number} 关的牌堆`)} note={note}>
      <div class="cut">
        <button
          type="button"
          class="board pile"
          ref={board}
          aria-label={t("The pile", "牌堆")}
          {...handlers}
        >
          <svg viewBox={`${left} ${top} ${right - left} ${bottom - top}`} aria-hidden="true">
            <pattern id="places" width={width} height={height} patternUnits="userSpaceOnUse">
              <path d={`M0 ${height}V0H${width}`} stroke-width={width / 30} />
            </pattern>
            <rect x={left} y={top} width="100%" height="100%" fill="url(#places)" />
            {isMirrored && (
              <line x1={(left + right) / 2} x2={(left + right) / 2} y1={top} y2={bottom} />
            )}
            {[...pieces]
              .sort((a, b) => a.layer - b.layer)
              .map((piece) => square([piece.x, piece.y], kindOf(piece)))}
            {square(cursor, "cursor")}
          </svg>
        </button>
        <div class="detail">
          <fieldset>
            <legend>{t("Layer, from the bottom", "层（从下往上）")}</legend>
            <div class="tabs">
              {Array.from({ length: layers }, (_, at) => (
                <button
                  type="button"
                  key={at}
                  aria-pressed={at === layer}
                  onClick={() => setLayer(at)}
                >
                  {at + 1}
                </button>
              ))}
            </div>
          </fieldset>
          <label class="switch">
            <input type="checkbox" checked={isMirrored} onChange={() => setMirrored(!isMirrored)} />
            {t("Mirror left and right", "左右镜像")}
          </label>
          <p class={lacking ? "short" : ""}>
            {t(`${pieces.length} tiles`, `共 ${pieces.length} 张`)}
            {lacking > 0 &&
              t(`: add ${lacking} for whole triples`, `，再加 ${lacking} 张才是 3 的倍数`)}
          </p>
          {level.pile && !lacking && <Verdict {...props} />}
          {level.pile && (
            <button
              type="button"
              onClick={() =>
                alter({ pile: undefined, piecesPerElement: 3, layers: 3, density: "medium" })
              }
            >
              {t("Let Minicade heap it", "改回自动堆叠")}
            </button>
          )}
        </div>
      </div>
    </Card>
  );
}
