/** The parts of the canvas that differ from the frame before. Only those are painted again. */
import type { Area } from "../protocol";
import type { Mark } from "./mark";

// Past this many, testing marks against the areas costs more than painting a little extra.
const MOST_AREAS = 12;

export function overlap(a: Area, b: Area): boolean {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}

/** In whole pixels, so that a clip to it has no soft edge. */
function union(a: Area, b: Area): Area {
  const left = Math.floor(Math.min(a[0], b[0]));
  const top = Math.floor(Math.min(a[1], b[1]));
  const right = Math.ceil(Math.max(a[0] + a[2], b[0] + b[2]));
  const bottom = Math.ceil(Math.max(a[1] + a[3], b[1] + b[3]));
  return [left, top, right - left, bottom - top];
}

function add(areas: Area[], box: Area): void {
  let area = union(box, box);
  for (let at = areas.length - 1; at >= 0; at--) {
    const other = areas[at] as Area;
    if (!overlap(area, other) && areas.length < MOST_AREAS) continue;
    area = union(area, other);
    areas.splice(at, 1);
    at = areas.length;
  }
  areas.push(area);
}

export class Damage {
  private frame = 0;
  private marks: Mark[] = [];
  private overlays: Area[] = [];

  /** `overlays` are areas that are painted over the marks, and differ in every frame. */
  since(marks: Mark[], overlays: Area[]): Area[] {
    const areas: Area[] = [];
    const frame = ++this.frame;
    let highest = -1;
    let place = 0;
    for (const mark of marks) {
      const before = mark.frame === frame - 1 ? (mark.place as number) : -2;
      // A mark is new, or has risen above one that used to be painted after it.
      if (before < highest) add(areas, mark.box);
      else highest = before;
      mark.frame = frame;
      mark.place = place++;
    }
    for (const mark of this.marks) if (mark.frame !== frame) add(areas, mark.box);
    for (const area of [...this.overlays, ...overlays]) add(areas, area);
    this.marks = marks;
    this.overlays = overlays;
    return areas;
  }
}
