import assert from "node:assert/strict";
import { test } from "node:test";
import { Damage } from "../src/draw/damage";
import type { Mark } from "../src/draw/mark";
import { Marker } from "../src/draw/marks";
import type { Props } from "../src/protocol";
import { IDENTITY } from "../src/scene/matrix";
import type { SceneTree } from "../src/scene/tree";
import { motion, type Sketch, treeOf } from "./scenes";

const newMarker = () =>
  new Marker({} as CanvasRenderingContext2D, (_, width, height) => {
    return { width, height } as HTMLCanvasElement;
  });
const square = (x: number): Sketch => ({ kind: "rect", x, w: 10, h: 10, fill: "#000000" });
const tile = (x: number): Sketch => ({ x, cache: [-6, -6, 12, 12], children: { face: square(0) } });
const change = (tree: SceneTree, id: string, props: Partial<Props>, now = 0) =>
  tree.apply([[id, { kind: "group", ...props }, null]], now, false);

test("what is kept between frames is what a new marker would make", () => {
  const pair = (x: number) => ({ x, children: { a: square(0), b: square(20) } });
  const tree = treeOf({ top: { children: { left: pair(0), right: pair(50) } } });
  const looks = (marks: Mark[]) => marks.map(({ props, matrix, alpha }) => [props, matrix, alpha]);
  const marker = newMarker();
  let seed = 1;
  const pick = <T>(...choices: T[]) => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length] as T;
  };
  for (let now = 0; now < 20000; now += 40) {
    const id = pick("/top", "/top/left", "/top/right", "/top/left/a", "", "", "");
    const moving = pick({}, { tween: 100 }, { play: [motion({ y: [5, 0] }, { delay: now % 90 })] });
    const props = { x: pick(0, 5), alpha: pick(1, 1, 0.5, 0), label: pick("a", "b"), ...moving };
    if (id) change(tree, id, id.endsWith("a") ? { ...square(0), ...props } : props, now);
    const [kept, fresh] = [marker, newMarker()].map((one) =>
      looks(one.marks(tree.root, IDENTITY, now, false)),
    );
    assert.deepEqual(kept, fresh);
  }
});

test("a new label repaints nothing, and a move only where it was and is", () => {
  const tree = treeOf({ left: { children: { a: square(0) } }, right: square(100) });
  const [marker, damage] = [newMarker(), new Damage()];
  const repainted = () => damage.since(marker.marks(tree.root, IDENTITY, 0, false), []);
  repainted();
  change(tree, "/left", { label: "tray" });
  assert.deepEqual(repainted(), []);
  change(tree, "/left", { x: 4 });
  assert.deepEqual(repainted(), [[-7, -7, 18, 14]]);
});

test("groups that look alike share a bitmap, which is made again after they were hidden", () => {
  const tree = treeOf({ pile: { children: { a: tile(0), b: tile(30) } } });
  const marker = newMarker();
  const bitmaps = () => marker.marks(tree.root, IDENTITY, 0, false).map(({ bitmap }) => bitmap);
  assert.deepEqual(bitmaps(), [undefined, undefined]);
  const [first, second] = bitmaps();
  assert.equal(first, second);
  change(tree, "/pile", { alpha: 0 });
  assert.deepEqual([bitmaps(), first?.width], [[], 1]);
  change(tree, "/pile", {});
  assert.deepEqual(
    bitmaps().map((bitmap) => bitmap?.width),
    [12, 12],
  );
});
