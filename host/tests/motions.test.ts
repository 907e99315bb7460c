import assert from "node:assert/strict";
import { test } from "node:test";
import type { Props } from "../src/protocol";
import { Animator } from "../src/scene/animation";
import { blend } from "../src/scene/blend";
import { EASINGS } from "../src/scene/easing";
import { motion } from "./scenes";

/** One node. `set` gives it new props at a time, and `at` reads a prop at several times. */
function animated(first: Partial<Props>, reducedMotion = false) {
  const animator = new Animator();
  let props: Props = { kind: "rect", ease: "linear", ...first };
  animator.change(undefined, props, 0, reducedMotion);
  return {
    animator,
    set(now: number, changed: Partial<Props>) {
      const old = props;
      props = { ...old, ...changed };
      animator.change(old, props, now, reducedMotion);
    },
    at: (name: string, ...times: number[]) =>
      times.map((now) => animator.at(props, now, reducedMotion)[name]),
  };
}

test("every easing runs from 0 to 1", () => {
  for (const [name, ease] of Object.entries(EASINGS)) {
    assert.ok(Math.abs(ease(0)) < 1e-9 && Math.abs(ease(1) - 1) < 1e-9, name);
  }
});

test("a tween glides to the new value and then rests", () => {
  const node = animated({ x: 10, tween: 100 });
  node.set(1000, { x: 30 });
  assert.deepEqual([node.animator.busy(1099), node.animator.busy(1100)], [true, false]);
  assert.deepEqual(node.at("x", 1000, 1025, 1100), [10, 15, 30]);
});

test("a tween that is redirected starts from where the node is shown", () => {
  const node = animated({ x: 0, tween: 100 });
  node.set(0, { x: 100 });
  node.set(50, { x: 0 });
  assert.deepEqual(node.at("x", 50, 100, 150), [50, 25, 0]);
});

test("an entrance holds its first frame through its delay, and ends on the node's own value", () => {
  const node = animated({ scale: 2, enter: motion({ scale: [0, null] }, { delay: 50 }) });
  assert.deepEqual(node.at("scale", 0, 50, 100, 150), [0, 0, 1, 2]);
});

test("a played motion passes through its frames, and starts again only when it changes", () => {
  const node = animated({ play: [motion({ y: [0, 10, 0] })] });
  node.set(25, { x: 1 });
  assert.deepEqual(node.at("y", 25, 50, 75), [5, 10, 5]);
  node.set(200, { play: [motion({ y: [0, 20] })] });
  assert.deepEqual(node.at("y", 250), [10]);
});

test("a motion that waits its turn leaves the prop to the one before it", () => {
  const node = animated({
    play: [motion({ x: [0, 10] }), motion({ x: [50, 60] }, { delay: 100 })],
  });
  assert.deepEqual(node.at("x", 50, 150), [5, 55]);
});

test("a loop repeats, and does not count as being busy", () => {
  const node = animated({ loop: motion({ rotate: [0, 360] }) });
  assert.deepEqual(node.at("rotate", 25, 125), [90, 90]);
  assert.equal(node.animator.busy(25), false);
});

test("reduced motion keeps only what is essential", () => {
  const play = [motion({ x: [0, 10] }), motion({ y: [0, 10] }, { essential: true })];
  const node = animated({ x: 7, rotate: 1, play, loop: motion({ rotate: [0, 360] }) }, true);
  const shown = ["x", "y", "rotate"].flatMap((name) => node.at(name, 50));
  assert.deepEqual(shown, [7, 5, 1]);
});

test("colours blend by channel and never overshoot, and other values jump", () => {
  assert.equal(blend("#000000", "#ff804000", 0.5), "rgba(128,64,32,0.500)");
  assert.equal(blend("#000000", "#102030", 1.2), "rgba(16,32,48,1.000)");
  assert.equal(blend("left", "right", 0.1), "right");
});
