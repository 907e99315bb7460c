/** Paints marks. */
import { magnification } from "../scene/matrix";
import type { Clip, Mark } from "./mark";
import type { Pictures } from "./pictures";
import { drawShape } from "./shapes";
import { drawText } from "./text";

type Context = CanvasRenderingContext2D;

/** Canvases that something else draws, by the kind of node that shows each. */
export type Surfaces = Map<string, CanvasImageSource>;

export function paintMarks(
  context: Context,
  marks: Mark[],
  pictures: Pictures,
  surfaces?: Surfaces,
): void {
  let clip: Clip | undefined;
  context.save();
  for (const mark of marks) {
    if (mark.clip !== clip) {
      clip = mark.clip;
      context.restore();
      context.save();
      clipTo(context, clip);
    }
    paintMark(context, mark, pictures, surfaces?.get(mark.props.kind));
  }
  context.restore();
}

function clipTo(context: Context, innermost: Clip | undefined): void {
  for (let clip = innermost; clip; clip = clip.outer) {
    context.setTransform(...clip.matrix);
    context.beginPath();
    context.rect(...clip.area);
    context.clip();
  }
}

function paintMark(
  context: Context,
  { props, matrix, alpha, bitmap }: Mark,
  pictures: Pictures,
  surface?: CanvasImageSource,
) {
  const { kind, w = 0, h = 0 } = props;
  const zoom = magnification(matrix);
  context.setTransform(...matrix);
  context.globalAlpha = alpha;
  if (bitmap) context.drawImage(bitmap, 0, 0);
  else if (surface) context.drawImage(surface, -w / 2, -h / 2, w, h);
  else if (kind === "text") drawText(context, props, zoom);
  else if (kind === "image") pictures.draw(context, props, zoom);
  else if (kind === "rect" || kind === "circle" || kind === "path") drawShape(context, props, zoom);
  else context.clearRect(-w / 2, -h / 2, w, h);
}
