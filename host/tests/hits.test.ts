import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut, nodeAt } from "../src/scene/layout";
import type { Point } from "../src/scene/matrix";
import type { SceneTree } from "../src/scene/tree";
import { motion, type Sketch, treeOf } from "./scenes";

const BUTTON: Sketch = { label: "Button", on: ["tap"] };
const SQUARE: Sketch = { ...BUTTON, kind: "rect", w: 20, h: 20 };

/** For each point, the id of the node that a tap reaches, or "". */
function hits(tree: SceneTree, ...points: Point[]): string[] {
  const placed = layOut(tree.root);
  return points.map((point) => nodeAt(placed, point, ({ props }) => props.on)?.node.id ?? "");
}

test("the topmost node that takes input is hit", () => {
  const words: Sketch = { kind: "text", text: "Over both", size: 40 };
  const tree = treeOf({ under: SQUARE, over: { ...SQUARE, x: 10 }, words });
  assert.deepEqual(hits(tree, [-5, 0], [5, 0], [25, 0]), ["/under", "/over", ""]);
});

test("circles and paths are hit by their shape, not their box", () => {
  const circle = treeOf({ a: { ...BUTTON, kind: "circle", r: 10 } });
  assert.deepEqual(hits(circle, [7, 7], [8, 8]), ["/a", ""]);
  const triangle = treeOf({ a: { ...BUTTON, kind: "path", d: "M0 0H20L0 20Z" } });
  assert.deepEqual(hits(triangle, [5, 5], [15, 15]), ["/a", ""]);
});

test("a parent's move, turn and scale carry the area along", () => {
  const children = { bar: { ...SQUARE, x: 20, h: 4 } };
  const tree = treeOf({ arm: { x: 100, rotate: 90, scale: 2, children } });
  assert.deepEqual(hits(tree, [100, 58], [106, 40], [140, 0]), ["/arm/bar", "", ""]);
});

test("a group takes the shape of its first child, unless it names its own area", () => {
  const children: Record<string, Sketch> = { face: { kind: "circle", r: 10 } };
  assert.deepEqual(hits(treeOf({ a: { ...BUTTON, children } }), [0, 9], [9, 9]), ["/a", ""]);
  assert.deepEqual(hits(treeOf({ a: { ...BUTTON, children, hit: [44, 44] } }), [21, 21]), ["/a"]);
});

test("a modal group shields all that was drawn before it", () => {
  const dialog = { modal: true, children: { ok: { ...SQUARE, x: 50 } } };
  assert.deepEqual(hits(treeOf({ board: SQUARE, dialog }), [0, 0], [50, 0]), ["", "/dialog/ok"]);
});

test("a row is hit only while it is scrolled into view", () => {
  const children = { row: { ...SQUARE, x: 50, y: 150 } };
  const tree = treeOf({ list: { clip: [0, 0, 100, 100], scroll: 300, children } });
  assert.deepEqual(hits(tree, [50, 150], [50, 50]), ["", ""]);
  tree.root.children[0]?.scrollTo(100);
  assert.deepEqual(hits(tree, [50, 150], [50, 50]), ["", "/list/row"]);
});

test("a moving node is hit where it will rest, and a leaving one not at all", () => {
  const slide = motion({ x: [500, null] });
  const tree = treeOf({ a: { ...SQUARE, enter: slide, exit: slide } });
  assert.deepEqual(hits(tree, [0, 0], [500, 0]), ["/a", ""]);
  tree.apply([["", null, []]], 0, false);
  assert.deepEqual(hits(tree, [0, 0]), [""]);
});
