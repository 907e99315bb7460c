/** The scene at one moment, as a flat list of marks to paint in order. */
import type { Area, Props } from "../protocol";
import { type Matrix, magnification, transformArea, within } from "../scene/matrix";
import { boundsOfPath } from "../scene/outline";
import type { SceneNode } from "../scene/tree";
import { release } from "./bitmaps";
import { Frames } from "./frames";
import { textArea } from "./text";

const PRESSED_SCALE = 0.94;
// A canvas shadow fades out within this many times its blur.
const BLUR_REACH = 1.5;

export interface Clip {
  area: Area;
  matrix: Matrix;
  outer?: Clip;
}

/** Where a node is placed. The same object comes back for as long as nothing about it changes. */
interface Pose {
  parent?: Pose;
  props?: Props;
  pressed?: boolean;
  scrolled?: number;
  matrix: Matrix;
  alpha: number;
  clip?: Clip;
  mark?: Mark;
}

export interface Mark {
  props: Props;
  matrix: Matrix;
  alpha: number;
  clip?: Clip;
  /** All the device pixels that it may touch. */
  box: Area;
  /** A still group, drawn beforehand. */
  bitmap?: HTMLCanvasElement;
}

interface Kept {
  version: number;
  zoom: number;
  bitmap?: HTMLCanvasElement;
}

type Rasterise = (marks: Mark[], width: number, height: number) => HTMLCanvasElement;

export class Marker {
  /** How many nodes of the last frame were in a motion, and how many in a loop. */
  moving = 0;
  looping = 0;
  readonly frames = new Frames();
  private now = 0;
  private reducedMotion = false;
  private page?: Pose;
  private readonly poses = new WeakMap<SceneNode, Pose>();
  private kept = new Map<SceneNode, Kept>();
  private keptBefore = new Map<SceneNode, Kept>();

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly rasterise: Rasterise,
  ) {}

  marks(root: SceneNode, matrix: Matrix, now: number, reducedMotion: boolean): Mark[] {
    this.now = now;
    this.reducedMotion = reducedMotion;
    this.moving = 0;
    this.looping = 0;
    if (this.page?.matrix.join() !== matrix.join()) this.page = { matrix, alpha: 1 };
    const marks: Mark[] = [];
    this.keptBefore = this.kept;
    this.kept = new Map();
    this.visit(root, this.page, marks);
    for (const [node, kept] of this.keptBefore) {
      if (kept.bitmap && this.kept.get(node) !== kept) release(kept.bitmap);
    }
    return marks;
  }

  private visit(node: SceneNode, parent: Pose, marks: Mark[]): void {
    let props = node.animator.at(node.props, this.now, this.reducedMotion);
    if (node.animator.busy(this.now)) this.moving++;
    else if (node.gone) return;
    else if (props !== node.props) this.looping++;
    if ((props.alpha ?? 1) <= 0) return;
    if (props.kind === "image") {
      const shown = this.frames.at(node, props, this.now, this.reducedMotion);
      if (shown.playing) this.looping++;
      props = shown.props;
    }
    const pose = this.pose(node, props, parent);
    if (props.kind !== "group") {
      pose.mark ??= this.mark(props, pose);
      marks.push(pose.mark);
    } else if (props.cache) this.visitCached(node, props.cache, pose, marks);
    else this.visitChildren(node, pose, marks);
  }

  private visitChildren(node: SceneNode, pose: Pose, marks: Mark[]): void {
    for (const child of node.children) this.visit(child, pose, marks);
  }

  private pose(node: SceneNode, props: Props, parent: Pose): Pose {
    const { pressed, scrolled } = node;
    const old = this.poses.get(node);
    const unmoved = old?.parent === parent && old.pressed === pressed && old.scrolled === scrolled;
    if (unmoved && old.props === props) return old;
    let matrix = within(parent.matrix, props);
    if (pressed && props.squish) matrix = within(matrix, { scale: PRESSED_SCALE });
    const clip = props.clip ? { area: props.clip, matrix, outer: parent.clip } : parent.clip;
    if (scrolled) matrix = within(matrix, { y: -scrolled });
    const alpha = parent.alpha * Math.min(1, props.alpha ?? 1);
    const pose = { parent, props, pressed, scrolled, matrix, alpha, clip };
    this.poses.set(node, pose);
    return pose;
  }

  private mark(props: Props, { matrix, alpha, clip }: Pose): Mark {
    const [, blur = 0, drop = 0] = props.shadow ?? props.glow ?? [];
    const stroke = props.stroke ? (props.line_width ?? 1) : 0;
    const reach = (stroke + BLUR_REACH * blur + Math.abs(drop)) * magnification(matrix) + 2;
    const [left, top, width, height] = transformArea(matrix, this.area(props));
    const box: Area = [left - reach, top - reach, width + 2 * reach, height + 2 * reach];
    return { props, matrix, alpha, clip, box };
  }

  private area(props: Props): Area {
    if (props.kind === "path") return boundsOfPath(props.d ?? "");
    if (props.kind === "text") return textArea(this.context, props);
    const { r = 0, w = 2 * r, h = 2 * r } = props;
    return [-w / 2, -h / 2, w, h];
  }

  /** A group gets its bitmap only once it has been seen still, so a moving one costs no extra. */
  private visitCached(node: SceneNode, area: Area, pose: Pose, marks: Mark[]): void {
    const zoom = magnification(pose.matrix);
    const kept = this.keptBefore.get(node);
    if (!kept || kept.version !== node.version || Math.abs(kept.zoom - zoom) > 1e-6) {
      const before = this.moving + this.looping;
      this.visitChildren(node, pose, marks);
      const still = this.moving + this.looping === before;
      if (still) this.kept.set(node, { version: node.version, zoom });
      return;
    }
    this.kept.set(node, kept);
    const [left, top, width, height] = area;
    if (!kept.bitmap) {
      const inner: Mark[] = [];
      const matrix: Matrix = [zoom, 0, 0, zoom, -left * zoom, -top * zoom];
      this.visitChildren(node, { matrix, alpha: 1 }, inner);
      kept.bitmap = this.rasterise(inner, Math.ceil(width * zoom), Math.ceil(height * zoom));
    }
    if (pose.mark?.bitmap !== kept.bitmap) {
      // Whole pixels keep an upright bitmap as sharp as what it was drawn from.
      const [a, b, c, d, e, f] = within(pose.matrix, { x: left, y: top, scale: 1 / zoom });
      const matrix: Matrix = [a, b, c, d, Math.round(e), Math.round(f)];
      const { bitmap } = kept;
      const box = transformArea(matrix, [-1, -1, bitmap.width + 2, bitmap.height + 2]);
      pose.mark = { props: node.props, matrix, alpha: pose.alpha, clip: pose.clip, box, bitmap };
    }
    marks.push(pose.mark);
  }
}
