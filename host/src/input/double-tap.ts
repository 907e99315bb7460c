/** Keeps the second half of a double tap from landing on the screen that the first one opened. */
import type { Point } from "../scene/matrix";

const DOUBLE_TAP_MS = 300;
export const DOUBLE_TAP_PX = 32;

export class DoubleTap {
  /** Called with the spot that takes no touch for now, and with nothing when that is over. */
  onGuard?: (spot?: Point) => void;
  private spot?: Point;
  private guarding = false;
  private timer?: ReturnType<typeof setTimeout>;

  /** The time counts from when the tap has been handled, which is long on a slow phone. */
  tap(spot: Point, handle: () => void): void {
    this.end();
    this.spot = spot;
    handle();
    this.timer = setTimeout(() => this.end(), DOUBLE_TAP_MS);
  }

  screenChanged(): void {
    this.guarding = Boolean(this.spot);
    if (this.guarding) this.onGuard?.(this.spot);
  }

  swallows([x, y]: Point): boolean {
    const { spot, guarding } = this;
    return Boolean(guarding && spot && Math.hypot(x - spot[0], y - spot[1]) <= DOUBLE_TAP_PX);
  }

  private end(): void {
    clearTimeout(this.timer);
    if (this.guarding) this.onGuard?.();
    this.spot = undefined;
    this.guarding = false;
  }
}
