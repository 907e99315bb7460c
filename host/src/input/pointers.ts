/** Turns touches and the mouse into taps, holds, presses, drags, hovers and scrolling. */
import type { Engine } from "../engine";
import { nodeAt, type Placed, touches } from "../scene/layout";
import { magnification, type Point, untransform } from "../scene/matrix";
import type { SceneNode } from "../scene/tree";
import { DoubleTap } from "./double-tap";

const SLOP_PX = 9;
const HOLD_MS = 380;
const GLIDE_FRAME_MS = 16;
const GLIDE_FRICTION = 0.95;

interface Contact {
  start: Point;
  last: Point;
  lastTime: number;
  /** Pixels a millisecond, downwards. */
  speed: number;
  target?: Placed;
  scroller?: Placed;
  scrolling: boolean;
  held: boolean;
  holdTimer?: ReturnType<typeof setTimeout>;
}

const takesInput = ({ props }: SceneNode) => props.on || props.disabled;
const scrolls = ({ props }: SceneNode) => (props.scroll ?? 0) > (props.clip?.[3] ?? Infinity);
export const handles = (node: SceneNode, event: string) => Boolean(node.props.on?.includes(event));

export class Pointers {
  readonly doubleTap = new DoubleTap();
  private readonly contacts = new Map<number, Contact>();
  private hovered?: SceneNode;
  private glideTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly engine: Engine) {
    engine.layerListeners.push(() => this.doubleTap.screenChanged());
  }

  /** Says whether the scene took the touch. */
  down(id: number, point: Point): boolean {
    this.cancel(id);
    if (this.doubleTap.swallows(point)) return true;
    clearTimeout(this.glideTimer);
    const { placed, clock } = this.engine.display;
    const target = nodeAt(placed, point, takesInput);
    const scroller = nodeAt(placed, point, scrolls);
    if (!target && !scroller) return false;
    const motion = { start: point, last: point, lastTime: clock(), speed: 0 };
    const contact: Contact = { ...motion, target, scroller, scrolling: false, held: false };
    this.contacts.set(id, contact);
    if (!target) return true;
    this.engine.paintFirst(() => {
      this.press(target.node, true);
      this.drag(target, point);
    });
    if (handles(target.node, "hold")) {
      contact.holdTimer = setTimeout(() => {
        contact.held = true;
        this.emit(target.node, "hold");
      }, HOLD_MS);
    }
    return true;
  }

  move(id: number, point: Point): void {
    const contact = this.contacts.get(id);
    if (!contact) return;
    const { target, scroller } = contact;
    if (target && handles(target.node, "drag")) this.drag(target, point);
    else if (scroller && (contact.scrolling || Math.abs(point[1] - contact.start[1]) > SLOP_PX)) {
      this.letGo(contact);
      contact.scrolling = true;
      const now = this.engine.display.clock();
      contact.speed = (point[1] - contact.last[1]) / Math.max(8, now - contact.lastTime);
      contact.lastTime = now;
      this.scroll(scroller, contact.last[1] - point[1]);
    }
    contact.last = point;
  }

  up(id: number, point: Point): void {
    this.engine.speaker.unlock();
    const contact = this.contacts.get(id);
    if (!contact) return;
    const { target, scroller, start } = contact;
    this.cancel(id);
    const near = Math.hypot(point[0] - start[0], point[1] - start[1]) <= SLOP_PX;
    if (target && !contact.held && (near || touches(target, point))) {
      this.doubleTap.tap(point, () => this.engine.paintFirst(() => this.tap(target.node)));
    }
    const flung = contact.scrolling && this.engine.display.clock() - contact.lastTime < 80;
    if (scroller && flung) this.glide(scroller, -contact.speed * GLIDE_FRAME_MS);
  }

  cancel(id: number): void {
    const contact = this.contacts.get(id);
    this.contacts.delete(id);
    if (contact) this.letGo(contact);
  }

  cancelAll(): void {
    for (const id of [...this.contacts.keys()]) this.cancel(id);
  }

  wheel(point: Point, pixels: number): void {
    const scroller = nodeAt(this.engine.display.placed, point, scrolls);
    if (scroller) this.scroll(scroller, pixels);
  }

  under(point: Point): SceneNode | undefined {
    return nodeAt(this.engine.display.placed, point, takesInput)?.node;
  }

  hover(node: SceneNode | undefined): void {
    const before = this.hovered;
    if (node === before) return;
    this.hovered = node;
    if (before) this.emit(before, "hover", false);
    if (node) this.emit(node, "hover", true);
  }

  /** A dialog may have opened over the node since it was pressed. */
  tap(node: SceneNode): void {
    const { placed } = this.engine.display;
    if (placed.some((place) => place.node === node && !place.blocked)) this.emit(node, "tap");
  }

  press(node: SceneNode, down: boolean): void {
    node.pressed = down;
    if (node.props.squish) {
      node.touch();
      this.engine.display.repaint();
    }
    this.emit(node, down ? "press" : "release");
  }

  private emit(node: SceneNode, event: string, ...values: unknown[]): void {
    if (handles(node, event)) this.engine.input(node.id, event, ...values);
  }

  private drag({ node, matrix }: Placed, point: Point): void {
    this.emit(node, "drag", ...untransform(matrix, point).map((at) => Math.round(at * 100) / 100));
  }

  private letGo(contact: Contact): void {
    clearTimeout(contact.holdTimer);
    if (contact.target) this.press(contact.target.node, false);
    contact.target = undefined;
  }

  private scroll({ node, matrix }: Placed, pixels: number): boolean {
    const moved = node.scrollTo(node.scrolled + pixels / magnification(matrix));
    if (moved) this.engine.display.rearrange();
    return moved;
  }

  private glide(scroller: Placed, pixels: number): void {
    if (Math.abs(pixels) < 0.4 || !this.scroll(scroller, pixels)) return;
    const next = () => this.glide(scroller, pixels * GLIDE_FRICTION);
    this.glideTimer = setTimeout(next, GLIDE_FRAME_MS);
  }
}
