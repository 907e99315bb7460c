/** Pictures, drawn from bitmaps near their size on screen so that they are sharp and cheap. */
import type { Picture } from "../platform/platform";
import type { Area, Props } from "../protocol";
import { bytesOf, release } from "./bitmaps";
import { canvasColour } from "./colour";

const SMALLEST_SIDE = 32;
const LARGEST_SIDE = 1024;
const SPARE_BYTES = 12 << 20;

export class Pictures {
  private readonly pictures = new Map<string, Picture>();
  /** The one that was drawn longest ago comes first. */
  private readonly bitmaps = new Map<string, HTMLCanvasElement>();
  private readonly drawnNow = new Set<string>();

  constructor(private readonly createCanvas: () => HTMLCanvasElement) {}

  add(pictures: Map<string, Picture>): void {
    for (const [name, picture] of pictures) this.pictures.set(name, picture);
  }

  draw(context: CanvasRenderingContext2D, props: Props, zoom: number): void {
    const picture = this.pictures.get(props.file ?? "");
    if (!picture) throw new Error(`no loaded package holds the picture ${props.file}`);
    const crop = props.crop ?? [0, 0, picture.width, picture.height];
    const fit = Math.min((props.w ?? 0) / crop[2], (props.h ?? 0) / crop[3]);
    const width = crop[2] * fit;
    const height = crop[3] * fit;
    const needed = Math.max(SMALLEST_SIDE, Math.max(width, height) * zoom);
    const side = Math.min(LARGEST_SIDE, 2 ** Math.ceil(Math.log2(needed)));
    const key = [props.file, side, props.tint, props.crop].join("|");
    const bitmap = this.bitmaps.get(key) ?? this.scaled(picture, crop, side, props.tint);
    this.bitmaps.delete(key);
    this.bitmaps.set(key, bitmap);
    this.drawnNow.add(key);
    context.drawImage(bitmap, -width / 2, -height / 2, width, height);
  }

  /** Of the bitmaps that this frame did not draw, only the latest few megabytes are kept. */
  endFrame(): void {
    const spare = [...this.bitmaps].filter(([key]) => !this.drawnNow.has(key));
    let bytes = 0;
    for (const [key, bitmap] of spare.reverse()) {
      bytes += bytesOf(bitmap);
      if (bytes <= SPARE_BYTES) continue;
      this.bitmaps.delete(key);
      release(bitmap);
    }
    this.drawnNow.clear();
  }

  private scaled(picture: Picture, crop: Area, side: number, tint?: string): HTMLCanvasElement {
    const canvas = this.createCanvas();
    const scale = side / Math.max(crop[2], crop[3]);
    canvas.width = Math.max(1, Math.round(crop[2] * scale));
    canvas.height = Math.max(1, Math.round(crop[3] * scale));
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    context.drawImage(picture.source, ...crop, 0, 0, canvas.width, canvas.height);
    if (tint) {
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = canvasColour(tint);
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    return canvas;
  }
}
