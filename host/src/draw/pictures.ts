/** Pictures, drawn from bitmaps near their size on screen so that they are sharp and cheap. */
import { type AssetIndex, byName, type PictureEntry } from "../assets";
import type { Picture } from "../platform/platform";
import type { Area, Props } from "../protocol";
import { bytesOf, release } from "./bitmaps";
import { canvasColour } from "./colour";

const SMALLEST_SIDE = 32;
const LARGEST_SIDE = 1024;
const SPARE_BYTES = 12 << 20;

export class Pictures {
  private readonly pictures = new Map<string, Picture>();
  private entries = new Map<string, PictureEntry>();
  /** The one that was drawn longest ago comes first. */
  private readonly bitmaps = new Map<string, HTMLCanvasElement>();
  private readonly drawnNow = new Set<string>();

  constructor(private readonly createCanvas: () => HTMLCanvasElement) {}

  useIndex({ pictures }: AssetIndex): void {
    this.entries = byName(pictures);
  }

  add(pictures: Map<string, Picture>): void {
    for (const [name, picture] of pictures) this.pictures.set(name, picture);
  }

  /** By a package's file name or an asset's name. Of an animation, the first frame. */
  get(name: string): Picture | undefined {
    return this.pictures.get(name) ?? this.pictures.get(this.entries.get(name)?.files[0] ?? name);
  }

  draw(context: CanvasRenderingContext2D, props: Props, zoom: number): void {
    const name = props.file ?? "";
    const entry = this.pictures.has(name) ? undefined : this.entries.get(name);
    const file = entry?.files[props.frame ?? 0] ?? name;
    const picture = this.pictures.get(file);
    if (!picture) throw new Error(`no loaded package holds the picture ${props.file}`);
    const scaledCrop = props.crop?.map((length) => length * (entry?.scale ?? 1)) as Area;
    const crop = scaledCrop ?? [0, 0, picture.width, picture.height];
    const fit = Math.min((props.w ?? 0) / crop[2], (props.h ?? 0) / crop[3]);
    const width = crop[2] * fit;
    const height = crop[3] * fit;
    const needed = Math.max(SMALLEST_SIDE, Math.max(width, height) * zoom);
    const hard = (props.filter ?? entry?.filter) === "nearest";
    const longest = Math.max(crop[2], crop[3]);
    const side = Math.min(LARGEST_SIDE, 2 ** Math.ceil(Math.log2(needed)));
    const scale = hard ? Math.ceil(Math.min(needed, LARGEST_SIDE) / longest) : side / longest;
    const key = [file, scale, hard, props.tint, props.crop].join("|");
    const bitmap = this.bitmaps.get(key) ?? this.scaled(picture, crop, scale, hard, props.tint);
    this.bitmaps.delete(key);
    this.bitmaps.set(key, bitmap);
    this.drawnNow.add(key);
    if (hard) context.imageSmoothingEnabled = false;
    context.drawImage(bitmap, -width / 2, -height / 2, width, height);
    if (hard) context.imageSmoothingEnabled = true;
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

  private scaled(picture: Picture, crop: Area, scale: number, hard: boolean, tint?: string) {
    const canvas = this.createCanvas();
    canvas.width = Math.max(1, Math.round(crop[2] * scale));
    canvas.height = Math.max(1, Math.round(crop[3] * scale));
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    if (hard) drawHard(context, picture, crop, scale);
    else context.drawImage(picture.source, ...crop, 0, 0, canvas.width, canvas.height);
    if (tint) {
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = canvasColour(tint);
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    return canvas;
  }
}

/** Repeats each pixel by hand, since WeChat does not document `imageSmoothingEnabled`. */
function drawHard(context: CanvasRenderingContext2D, picture: Picture, crop: Area, times: number) {
  const { width, height } = context.canvas;
  context.drawImage(picture.source, ...crop, 0, 0, crop[2], crop[3]);
  const image = context.getImageData(0, 0, width, height);
  const pixels = new Uint32Array(image.data.buffer, image.data.byteOffset, width * height);
  // From the last pixel back, so that none is overwritten before it has been read.
  for (let y = height - 1; y >= 0; y--) {
    const row = Math.floor(y / times) * width;
    for (let x = width - 1; x >= 0; x--) {
      pixels[y * width + x] = pixels[row + Math.floor(x / times)] as number;
    }
  }
  context.putImageData(image, 0, 0);
}
