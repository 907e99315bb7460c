import assert from "node:assert/strict";
import { test } from "node:test";
import type { SceneTree } from "../src/scene/tree";
import { motion, treeOf } from "./scenes";

const ids = (tree: SceneTree) => tree.root.children.map(({ id }) => id);
const FADE = { exit: motion({ alpha: [null, 0] }) };

test("a node stays the same object when it is reordered or given new props", () => {
  const tree = treeOf({ a: { x: 1 }, b: {} });
  const [a, b] = tree.root.children;
  tree.apply([["", null, ["b", "a"]]], 0, false);
  tree.apply([["/a", { kind: "group", x: 2 }, null]], 0, false);
  assert.ok(tree.root.children[0] === b && tree.root.children[1] === a);
  assert.equal(a?.props.x, 2);
});

test("a change raises the version of the node's ancestors, and not of their other children", () => {
  const tree = treeOf({ a: { children: { inner: {} } }, b: {} });
  const versions = () => [tree.root, ...tree.root.children].map(({ version }) => version);
  const before = versions();
  tree.apply([["/a/inner", { kind: "rect" }, null]], 0, false);
  const risen = versions().map((version, at) => version !== before[at]);
  assert.deepEqual(risen, [true, true, false]);
});

test("a removed node is forgotten, with all below it", () => {
  const tree = treeOf({ a: { children: { inner: {} } }, b: {} });
  tree.apply([["", null, ["b"]]], 0, false);
  assert.deepEqual(ids(tree), ["/b"]);
  assert.throws(() => tree.apply([["/a/inner", null, []]], 0, false), /unknown node \/a\/inner/);
});

test("a node with an exit keeps its place until the exit ends", () => {
  const tree = treeOf({ a: {}, b: FADE, c: {} });
  const keepEnds = (now: number) => tree.apply([["", null, ["a", "c"]]], now, false);
  keepEnds(0);
  keepEnds(99);
  assert.deepEqual(ids(tree), ["/a", "/b", "/c"]);
  assert.equal(tree.root.children[1]?.gone, true);
  keepEnds(100);
  assert.deepEqual(ids(tree), ["/a", "/c"]);
});

test("with reduced motion, a node with an exit goes at once", () => {
  const tree = treeOf({ a: FADE });
  tree.apply([["", null, []]], 0, true);
  assert.deepEqual(ids(tree), []);
});

test("a key that comes back during its exit is a new node", () => {
  const tree = treeOf({ a: FADE });
  tree.apply([["", null, []]], 0, false);
  tree.apply([["", null, ["a"]]], 50, false);
  tree.apply([["/a", { kind: "circle" }, null]], 50, false);
  const shown = tree.root.children.map(({ gone, props }) => [gone, props.kind]);
  assert.deepEqual(shown, [
    [true, "group"],
    [false, "circle"],
  ]);
});

test("a scroll starts where it is told, and stays within content that shrinks", () => {
  const tree = treeOf({ list: { clip: [0, 0, 100, 100], scroll: 500, scroll_start: 300 } });
  const [list] = tree.root.children;
  assert.equal(list?.scrolled, 300);
  tree.apply([["/list", { kind: "group", clip: [0, 0, 100, 100], scroll: 150 }, null]], 0, false);
  assert.equal(list?.scrolled, 50);
  assert.deepEqual([list?.scrollTo(999), list?.scrollTo(-5), list?.scrolled], [false, true, 0]);
});
