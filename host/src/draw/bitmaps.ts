/** Canvases that hold something drawn beforehand. */

export const bytesOf = ({ width, height }: HTMLCanvasElement) => 4 * width * height;

const released = new WeakSet<HTMLCanvasElement>();

export const isReleased = (bitmap: HTMLCanvasElement) => released.has(bitmap);

/** Frees a canvas's pixels now. iOS and WeChat run out of memory before they collect it. */
export function release(bitmap: HTMLCanvasElement): void {
  bitmap.width = 1;
  bitmap.height = 1;
  released.add(bitmap);
}
