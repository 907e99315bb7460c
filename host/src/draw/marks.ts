/** The scene at one moment, as a flat list of marks to paint in order. */
import type { Area, Props } from "../protocol";
import { type Matrix, magnification, transformArea, within } from "../scene/matrix";
import { boundsOfPath } from "../scene/outline";
import type { SceneNode } from "../scene/tree";
import { isReleased } from "./bitmaps";
import { Frames } from "./frames";
import type { Clip, Mark } from "./mark";
import { type Rasterise, Sprites } from "./sprites";
import { textArea } from "./text";

const PRESSED_SCALE = 0.94;
// A canvas shadow fades out within this many times its blur.
const BLUR_REACH = 1.5;

/** Where a node is placed. The same object comes back for as long as it looks the same. */
interface Pose {
  parent?: Pose;
  props?: Props;
  pressed?: boolean;
  scrolled?: number;
  matrix: Matrix;
  alpha: number;
  clip?: Clip;
  mark?: Mark;
  /** The marks of a group in which nothing moves, and the version of it that they show. */
  still?: { version: number; marks: Mark[] };
}

function sameFields(a: object, b: object): boolean {
  const names = Object.keys(a) as (keyof typeof a)[];
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
}

const lostItsBitmap = ({ bitmap }: Mark) => bitmap !== undefined && isReleased(bitmap);

export class Marker {
  /** How many nodes of the last frame were in a motion, and how many in a loop. */
  moving = 0;
  looping = 0;
  /** How many of its groups will get their bitmaps in the next frame. */
  waiting = 0;
  readonly frames = new Frames();
  private now = 0;
  private reducedMotion = false;
  private page?: Pose;
  private readonly poses = new WeakMap<SceneNode, Pose>();
  private readonly sprites: Sprites;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    rasterise: Rasterise,
  ) {
    this.sprites = new Sprites(rasterise);
  }

  marks(root: SceneNode, matrix: Matrix, now: number, reducedMotion: boolean): Mark[] {
    if (
      !this.page ||
      !sameFields(this.page.matrix, matrix) ||
      reducedMotion !== this.reducedMotion
    ) {
      this.page = { matrix, alpha: 1 };
    }
    this.now = now;
    this.reducedMotion = reducedMotion;
    this.moving = 0;
    this.looping = 0;
    this.waiting = 0;
    const marks: Mark[] = [];
    this.visit(root, this.page, marks);
    this.sprites.keepOnly(marks);
    return marks;
  }

  private unsettled(): number {
    return this.moving + this.looping + this.waiting;
  }

  private visit(node: SceneNode, parent: Pose, marks: Mark[]): void {
    const old = this.poses.get(node);
    const still = old?.parent === parent && old.still;
    if (still && still.version === node.version && !still.marks.some(lostItsBitmap)) {
      for (const mark of still.marks) marks.push(mark);
      return;
    }
    const [start, unsettled] = [marks.length, this.unsettled()];
    if (old) old.still = undefined;
    const props = this.shown(node);
    if (!props) return;
    const pose = this.pose(node, props, parent, old);
    if (props.kind !== "group") {
      pose.mark ??= this.mark(props, pose);
      marks.push(pose.mark);
      return;
    }
    if (props.cache) this.visitCached(node, props.cache, pose, marks);
    else this.visitChildren(node, pose, marks);
    if (this.unsettled() === unsettled) {
      pose.still = { version: node.version, marks: marks.slice(start) };
    }
  }

  /** The node's props at this moment, unless it cannot be seen. */
  private shown(node: SceneNode): Props | undefined {
    const props = node.animator.at(node.props, this.now, this.reducedMotion);
    if (node.animator.busy(this.now)) this.moving++;
    else if (node.gone) return undefined;
    else if (props !== node.props) this.looping++;
    if ((props.alpha ?? 1) <= 0) return undefined;
    if (props.kind !== "image") return props;
    const frame = this.frames.at(node, props, this.now, this.reducedMotion);
    if (frame.playing) this.looping++;
    return frame.props;
  }

  private visitChildren(node: SceneNode, pose: Pose, marks: Mark[]): void {
    for (const child of node.children) this.visit(child, pose, marks);
  }

  private pose(node: SceneNode, props: Props, parent: Pose, old?: Pose): Pose {
    const { pressed, scrolled } = node;
    const unmoved = old?.parent === parent && old.pressed === pressed && old.scrolled === scrolled;
    if (unmoved && (old.props === props || sameFields(old.props ?? {}, props))) return old;
    let matrix = within(parent.matrix, props);
    if (pressed && props.squish) matrix = within(matrix, { scale: PRESSED_SCALE });
    const clip = props.clip ? { area: props.clip, matrix, outer: parent.clip } : parent.clip;
    if (scrolled) matrix = within(matrix, { y: -scrolled });
    const alpha = parent.alpha * Math.min(1, props.alpha ?? 1);
    const placing = { parent, props, pressed, scrolled };
    // A group that only got a new label or handler leaves its children's pixels as they are.
    const inPlace = old?.alpha === alpha && old.clip === clip && sameFields(old.matrix, matrix);
    if (inPlace && props.kind === "group" && old.props?.kind === "group") {
      return Object.assign(old, placing);
    }
    const pose = { ...placing, matrix, alpha, clip };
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
    const [left, top] = area;
    const bitmap = this.sprites.of(node, area, zoom, () => {
      const inner: Mark[] = [];
      const matrix: Matrix = [zoom, 0, 0, zoom, -left * zoom, -top * zoom];
      this.visitChildren(node, { matrix, alpha: 1 }, inner);
      return inner;
    });
    if (!bitmap) {
      const before = this.moving + this.looping;
      this.visitChildren(node, pose, marks);
      if (this.moving + this.looping > before) return;
      this.sprites.seenStill(node, zoom);
      this.waiting++;
      return;
    }
    if (pose.mark?.bitmap !== bitmap) {
      // Whole pixels keep an upright bitmap as sharp as what it was drawn from.
      const [a, b, c, d, e, f] = within(pose.matrix, { x: left, y: top, scale: 1 / zoom });
      const upright = (value: number) => (Math.abs(value - 1) < 1e-9 ? 1 : value);
      const matrix: Matrix = [upright(a), b, c, upright(d), Math.round(e), Math.round(f)];
      const box = transformArea(matrix, [-1, -1, bitmap.width + 2, bitmap.height + 2]);
      pose.mark = { props: node.props, matrix, alpha: pose.alpha, clip: pose.clip, box, bitmap };
    }
    marks.push(pose.mark);
  }
}
