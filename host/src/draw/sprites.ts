/** The bitmaps of groups with a `cache`. Groups that look alike, such as tiles, share one. */
import type { Area } from "../protocol";
import type { SceneNode } from "../scene/tree";
import { release } from "./bitmaps";
import type { Mark } from "./mark";

export type Rasterise = (marks: Mark[], width: number, height: number) => HTMLCanvasElement;

interface Still {
  version: number;
  zoom: number;
  look?: string;
}

function contentOf({ children }: SceneNode): unknown[] {
  const shown = children.filter((child) => !child.gone);
  return shown.map((child) => [child.props, child.pressed, child.scrolled, contentOf(child)]);
}

export class Sprites {
  private readonly stills = new WeakMap<SceneNode, Still>();
  private readonly bitmaps = new Map<string, HTMLCanvasElement>();

  constructor(private readonly rasterise: Rasterise) {}

  seenStill(node: SceneNode, zoom: number): void {
    this.stills.set(node, { version: node.version, zoom });
  }

  /** Undefined unless the group is just as it was when it was last seen still. */
  of(node: SceneNode, area: Area, zoom: number, marks: () => Mark[]) {
    const still = this.stills.get(node);
    if (still?.version !== node.version || Math.abs(still.zoom - zoom) > 1e-6) return undefined;
    still.look ??= JSON.stringify([zoom.toFixed(5), area, contentOf(node)]);
    const bitmap =
      this.bitmaps.get(still.look) ??
      this.rasterise(marks(), Math.ceil(area[2] * zoom), Math.ceil(area[3] * zoom));
    this.bitmaps.set(still.look, bitmap);
    return bitmap;
  }

  keepOnly(marks: Mark[]): void {
    const used = new Set<HTMLCanvasElement | undefined>();
    for (const mark of marks) if (mark.bitmap) used.add(mark.bitmap);
    for (const [look, bitmap] of this.bitmaps) {
      if (used.has(bitmap)) continue;
      this.bitmaps.delete(look);
      release(bitmap);
    }
  }
}
