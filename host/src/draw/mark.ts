/** One thing to paint, placed in device pixels. */
import type { Area, Props } from "../protocol";
import type { Matrix } from "../scene/matrix";

export interface Clip {
  area: Area;
  matrix: Matrix;
  outer?: Clip;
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
  /** The last frame that held it, and its place in that frame's order. `Damage` sets these. */
  frame?: number;
  place?: number;
}
