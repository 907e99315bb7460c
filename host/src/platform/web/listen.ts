/** Connects the page's pointer and keyboard events to the engine. */
import type { Engine } from "../../engine";
import { DOUBLE_TAP_PX } from "../../input/double-tap";
import { handles, Pointers } from "../../input/pointers";
import type { Point } from "../../scene/matrix";
import type { SceneNode } from "../../scene/tree";
import { element } from "./element";
import type { Mirror } from "./mirror";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CLICK_AFTER_POINTER_MS = 700;

const pointOf = (event: MouseEvent): Point => [event.clientX, event.clientY];

export function listen(engine: Engine, game: HTMLElement, mirror: Mirror): void {
  const pointers = new Pointers(engine);
  listenToPointers(engine, pointers, game, mirror);
  listenToKeys(engine, pointers, mirror);
  coverDoubleTaps(pointers);
}

/** A form or a map under the finger must not get the second tap either. */
function coverDoubleTaps(pointers: Pointers): void {
  const cover = element("div", { className: "tap-cover" });
  const reach = DOUBLE_TAP_PX + 1;
  cover.onmousedown = (event) => event.preventDefault();
  pointers.doubleTap.onGuard = (spot) => {
    if (!spot) return cover.remove();
    const [left, top] = spot.map((at) => at - reach);
    cover.style.cssText = `left:${left}px;top:${top}px;width:${2 * reach}px;height:${2 * reach}px`;
    document.body.append(cover);
  };
}

function listenToPointers(engine: Engine, pointers: Pointers, game: HTMLElement, mirror: Mirror) {
  let pointerUpAt = -Infinity;
  const down = (event: PointerEvent) => {
    // What the scene takes must not reach a feature behind the canvas.
    if (event.button === 0 && pointers.down(event.pointerId, pointOf(event))) {
      event.stopPropagation();
    }
  };
  game.addEventListener("pointerdown", down, { capture: true });
  addEventListener("pointermove", (event) => {
    pointers.move(event.pointerId, pointOf(event));
    if (event.pointerType !== "mouse") return;
    const node = pointers.under(pointOf(event));
    game.style.cursor = node?.props.on ? "pointer" : "";
    pointers.hover(node);
  });
  addEventListener("pointerup", (event) => {
    pointerUpAt = event.timeStamp;
    pointers.up(event.pointerId, pointOf(event));
  });
  addEventListener("pointercancel", (event) => pointers.cancel(event.pointerId));
  addEventListener("blur", () => pointers.cancelAll());
  game.addEventListener("wheel", (event) => pointers.wheel(pointOf(event), event.deltaY), {
    passive: true,
  });
  game.addEventListener("contextmenu", (event) => event.preventDefault());
  // Only the keyboard moves the focus, so that Space does not repeat a click.
  mirror.root.addEventListener("mousedown", (event) => event.preventDefault());
  // A keyboard or a screen reader clicks without a pointer.
  mirror.root.addEventListener("click", (event) => {
    const node = mirror.nodeOf(event.target);
    const fromPointer = event.detail > 0 && event.timeStamp - pointerUpAt < CLICK_AFTER_POINTER_MS;
    if (!node || fromPointer) return;
    engine.speaker.unlock();
    // A screen reader cannot hold a button down, so its clicks press and release in turn.
    if (handles(node, "press") && !handles(node, "tap")) pointers.press(node, !node.pressed);
    else pointers.tap(node);
  });
  mirror.root.addEventListener("focusin", (event) => pointers.hover(mirror.nodeOf(event.target)));
}

function listenToKeys(engine: Engine, pointers: Pointers, mirror: Mirror): void {
  const releases = new Map<string, () => void>();
  const nameOf = ({ key }: KeyboardEvent) => (key.length === 1 ? key.toLowerCase() : key);
  const shortcut = (key: string): SceneNode | undefined =>
    engine.display.placed
      .filter(({ node, blocked }) => !blocked && node.props.on && node.props.keys?.includes(key))
      .pop()?.node;

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(".veil")) return;
    const key = nameOf(event);
    const focused = key === "Enter" || key === " " ? mirror.nodeOf(event.target) : undefined;
    const node = focused ?? shortcut(key);
    const arrow = ARROWS[key];
    if (!node && !arrow && !engine.keys.includes(key)) return;
    event.preventDefault();
    engine.speaker.unlock();
    if (releases.has(key)) return;
    if (node) {
      releases.set(key, () => pointers.press(node, false));
      pointers.press(node, true);
      if (event.shiftKey && handles(node, "hold")) engine.input(node.id, "hold");
      else pointers.tap(node);
    } else if (engine.keys.includes(key)) {
      releases.set(key, () => engine.send({ type: "key", key, down: false }));
      engine.send({ type: "key", key, down: true });
    } else if (arrow) mirror.moveFocus(...arrow);
  });

  const release = (key: string) => {
    releases.get(key)?.();
    releases.delete(key);
  };
  addEventListener("keyup", (event) => {
    if (releases.has(nameOf(event))) event.preventDefault();
    release(nameOf(event));
  });
  addEventListener("blur", () => [...releases.keys()].forEach(release));
}
