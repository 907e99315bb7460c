/** The canvas and its frames. It paints only while something moves, and never calls Python. */
import type { AfterFrame } from "./after-frame";
import type { AssetIndex } from "./assets";
import { Damage, overlap } from "./draw/damage";
import type { Mark } from "./draw/mark";
import { Marker } from "./draw/marks";
import { paintMarks, type Surfaces } from "./draw/painter";
import { Pictures } from "./draw/pictures";
import { Visuals } from "./draw/visuals";
import type { Platform } from "./platform/platform";
import type { Area, Change } from "./protocol";
import { layOut, type Placed } from "./scene/layout";
import { type Matrix, within } from "./scene/matrix";
import { SceneTree } from "./scene/tree";

// Idle loops get about half the frames, to spare the battery.
const LOOP_FRAME_MS = 30;
// A third pixel to the point can hardly be seen, and more than doubles the painting.
const HIGHEST_PIXEL_RATIO = 2;
// As in `core/share_card.py`.
const CARD = { width: 500, height: 400, sharpness: 2 };
const LONG_AFTER_MS = 1e9;

export class Display {
  readonly pictures: Pictures;
  readonly visuals = new Visuals();
  readonly surfaces: Surfaces = new Map();
  reducedMotion = false;
  private readonly tree = new SceneTree();
  private readonly marker: Marker;
  private readonly damage = new Damage();
  private arranged?: Placed[];
  private stale = true;
  private readonly context: CanvasRenderingContext2D;
  private requested = false;
  private due = 0;

  constructor(
    private readonly platform: Platform,
    readonly clock: () => number,
    private readonly afterFrame: AfterFrame,
  ) {
    this.pictures = new Pictures(() => platform.createCanvas());
    this.context = platform.canvas.getContext("2d") as CanvasRenderingContext2D;
    this.marker = new Marker(this.context, (...bitmap) => this.rasterise(...bitmap));
  }

  useIndex(index: AssetIndex): void {
    this.pictures.useIndex(index);
    this.marker.frames.useIndex(index);
  }

  apply(changes: Change[]): void {
    if (!changes.length) return;
    this.tree.apply(changes, this.clock(), this.reducedMotion);
    this.rearrange();
  }

  /** A share request's `picture`, as it looks once its motions have ended. */
  shareCard(changes: Change[]): HTMLCanvasElement {
    const { width, height, sharpness } = CARD;
    const tree = new SceneTree();
    tree.apply(changes, 0, true);
    const marker = new Marker(this.context, (...bitmap) => this.rasterise(...bitmap));
    const marks = marker.marks(tree.root, [sharpness, 0, 0, sharpness, 0, 0], LONG_AFTER_MS, true);
    return this.rasterise(marks, width * sharpness, height * sharpness);
  }

  get placed(): Placed[] {
    this.arranged ??= layOut(this.tree.root);
    return this.arranged;
  }

  rearrange(): void {
    this.arranged = undefined;
    this.repaint();
    this.afterFrame.add(() => this.platform.placed?.(this.placed));
  }

  /** For when the canvas may have lost what was painted on it. */
  repaintAll(): void {
    this.stale = true;
    this.repaint();
  }

  repaint(after = 0): void {
    this.due = this.clock() + after;
    if (this.requested) return;
    this.requested = true;
    this.platform.requestFrame(() => {
      this.requested = false;
      if (this.clock() < this.due) this.repaint(this.due - this.clock());
      else this.paintOrReport();
    });
  }

  private paintOrReport(): void {
    try {
      this.paint();
    } catch (error) {
      this.platform.showError(error);
    }
    this.afterFrame.painted();
  }

  private paint(): void {
    const { context, marker, visuals, platform } = this;
    const now = this.clock();
    const ratio = Math.min(platform.pixelRatio(), HIGHEST_PIXEL_RATIO);
    const whole = this.fitCanvas(ratio);
    const [x, y] = visuals.shake(now);
    const page: Matrix = [ratio, 0, 0, ratio, x * ratio, y * ratio];
    const stage = within(page, this.tree.root.props);
    const marks = marker.marks(this.tree.root, page, now, this.reducedMotion);
    const busy = visuals.busy(now) || marker.moving || x || y;
    const changed = this.damage.since(marks, visuals.areas(stage, whole, now));
    const areas = this.stale || !platform.keepsFrames ? [whole] : changed;
    this.stale = false;
    for (const area of areas) {
      // One rectangle is a much cheaper clip than several.
      context.save();
      try {
        context.beginPath();
        context.rect(...area);
        context.clip();
        context.clearRect(...area);
        const touched = marks.filter(({ box }) => overlap(area, box));
        paintMarks(context, touched, this.pictures, this.surfaces);
        visuals.draw(context, stage, now);
      } finally {
        context.restore();
      }
    }
    this.pictures.endFrame();
    // A surface can change at any time, and nothing says when.
    const watching = this.surfaces.size && marks.some(({ props }) => this.surfaces.has(props.kind));
    if (busy) this.repaint();
    else if (marker.looping || watching) this.repaint(LOOP_FRAME_MS - (this.clock() - now));
    else if (marker.waiting) this.repaint();
  }

  private fitCanvas(ratio: number): Area {
    const { canvas } = this.platform;
    const [cssWidth, cssHeight] = this.platform.viewport();
    const width = Math.round(cssWidth * ratio);
    const height = Math.round(cssHeight * ratio);
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
      this.stale = true;
    }
    return [0, 0, width, height];
  }

  private rasterise(marks: Mark[], width: number, height: number): HTMLCanvasElement {
    const bitmap = this.platform.createCanvas();
    bitmap.width = Math.max(1, width);
    bitmap.height = Math.max(1, height);
    paintMarks(bitmap.getContext("2d") as CanvasRenderingContext2D, marks, this.pictures);
    return bitmap;
  }
}
