/** The host's copy of the scene, kept up to date from each step's changes. */
import type { Change, Props } from "../protocol";
import { Animator } from "./animation";

export class SceneNode {
  props: Props = { kind: "group" };
  /** In drawing order. Those that are `gone` stay until their motions end. */
  children: SceneNode[] = [];
  gone = false;
  fresh = true;
  pressed = false;
  scrolled = 0;
  /** Grows whenever this node or one below it changes. */
  version = 0;
  readonly animator = new Animator();

  constructor(
    readonly id: string,
    readonly parent?: SceneNode,
  ) {}

  touch(): void {
    for (let node: SceneNode | undefined = this; node; node = node.parent) node.version++;
  }

  /** Moves the content of a scrolling group, and says whether it moved. */
  scrollTo(offset: number): boolean {
    const room = (this.props.scroll ?? 0) - (this.props.clip?.[3] ?? 0);
    const before = this.scrolled;
    this.scrolled = Math.max(0, Math.min(room, offset));
    this.touch();
    return this.scrolled !== before;
  }
}

export class SceneTree {
  readonly root = new SceneNode("");
  private readonly nodes = new Map([["", this.root]]);

  apply(changes: Change[], now: number, reducedMotion: boolean): void {
    for (const [id, props, childKeys] of changes) {
      const node = this.nodes.get(id);
      if (!node) throw new Error(`a change names the unknown node ${id}`);
      if (props) {
        node.animator.change(node.fresh ? undefined : node.props, props, now, reducedMotion);
        node.props = props;
        const start = node.fresh ? Number(props.scroll_start ?? 0) : node.scrolled;
        if (start) node.scrollTo(start);
        node.fresh = false;
      }
      if (childKeys) this.setChildren(node, childKeys, now, reducedMotion);
      node.touch();
    }
  }

  private setChildren(
    parent: SceneNode,
    keys: string[],
    now: number,
    reducedMotion: boolean,
  ): void {
    const children = keys.map((key) => {
      const id = `${parent.id}/${key}`;
      const child = this.nodes.get(id) ?? new SceneNode(id, parent);
      this.nodes.set(id, child);
      return child;
    });
    const staying = new Set(children);
    parent.children.forEach((child, place) => {
      if (staying.has(child)) return;
      if (!child.gone) {
        child.gone = true;
        child.animator.leave(child.props, now, reducedMotion);
        this.forget(child);
      }
      if (child.animator.busy(now)) children.splice(place, 0, child);
    });
    parent.children = children;
  }

  private forget(node: SceneNode): void {
    if (this.nodes.get(node.id) === node) this.nodes.delete(node.id);
    for (const child of node.children) this.forget(child);
  }
}
