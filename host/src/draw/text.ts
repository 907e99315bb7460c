/** Text that wraps, then shrinks, to fit its width and its number of lines. */
import type { Area, Props } from "../protocol";
import { remembered } from "../remembered";
import { fontOf } from "./fonts";
import { wrap } from "./lines";
import { clearShadow, setShadow, setStroke, style } from "./shapes";

type Context = CanvasRenderingContext2D;

const LINE_HEIGHT = 1.35;
const SMALLEST = 0.55;

/**
 * Sets the font, and gives the scale that brings it to `size`. Some of WeChat's canvases ignore
 * a font whose size has a fraction.
 */
function setFont(context: Context, props: Props, size: number): number {
  const whole = Math.max(1, Math.round(size));
  context.font = fontOf(props, whole);
  return size / whole;
}

function fit(context: Context, props: Props): { size: number; lines: string[] } {
  const { text = "", size: fullSize = 16, width, lines: most = 1 } = props;
  if (width === undefined) return { size: fullSize, lines: text.split("\n") };
  for (let size = fullSize; ; size *= 0.94) {
    const room = width / setFont(context, props, size);
    const fits = (line: string) => context.measureText(line).width <= room;
    const lines = wrap(text, fits);
    if (lines.every(fits) && lines.length <= most) return { size, lines };
    if (size < fullSize * SMALLEST) {
      const kept = lines.slice(0, most);
      if (lines.length > most) kept[most - 1] += "…";
      return { size, lines: kept };
    }
  }
}

const measured = remembered(1500, (_key: string, context: Context, props: Props) => {
  const { size, lines } = fit(context, props);
  const scale = setFont(context, props, size);
  const widths = lines.map((line) => context.measureText(line).width);
  return { size, lines, width: scale * Math.max(...widths) };
});

function arrange(context: Context, props: Props) {
  const key = [props.size, props.bold, props.display, props.width, props.lines, props.text].join(
    "|",
  );
  const { size, lines, width } = measured(key, context, props);
  const step = size * LINE_HEIGHT;
  const top = props.valign === "top" ? 0 : (-lines.length * step) / 2;
  return { size, lines, width, step, top };
}

/** An area that holds the text, with room for glyphs that overhang. */
export function textArea(context: Context, props: Props): Area {
  const { size, lines, width, step, top } = arrange(context, props);
  const left = { left: 0, center: -width / 2, right: -width }[props.align ?? "center"];
  return [left - size / 2, top - size / 4, width + size, lines.length * step + size / 2];
}

export function drawText(context: Context, props: Props, zoom: number): void {
  const { size, lines, step, top } = arrange(context, props);
  const scale = setFont(context, props, size);
  context.scale(scale, scale);
  context.textAlign = props.align ?? "center";
  // Fonts disagree on where "middle" is, but not on the baseline.
  context.textBaseline = "alphabetic";
  context.fillStyle = style(context, props.fill ?? "#000000");
  if (props.stroke) {
    setStroke(context, props, props.stroke);
    context.lineWidth /= scale;
  }
  setShadow(context, props, zoom);
  for (const [at, line] of lines.entries()) {
    const y = (top + (at + 0.5) * step + size * 0.36) / scale;
    const width = (props.width ?? 1e6) / scale;
    if (props.stroke) context.strokeText(line, 0, y, width);
    context.fillText(line, 0, y, width);
  }
  if (props.shadow || props.glow) clearShadow(context);
}
