/** Short ways to write scenes and motions. */
import type { Change, Motion, Props } from "../src/protocol";
import { SceneTree } from "../src/scene/tree";

export type Sketch = Partial<Props> & { children?: Record<string, Sketch> };

export function motion(tracks: Motion["tracks"], rest: Partial<Motion> = {}): Motion {
  return { ms: 100, ease: "linear", delay: 0, essential: false, tracks, ...rest };
}

function changesOf(id: string, { children = {}, ...props }: Sketch): Change[] {
  const below = Object.entries(children).flatMap(([key, child]) =>
    changesOf(`${id}/${key}`, child),
  );
  return [[id, { kind: "group", ...props }, Object.keys(children)], ...below];
}

export function treeOf(children: Record<string, Sketch>): SceneTree {
  const tree = new SceneTree();
  tree.apply(changesOf("", { children }), 0, false);
  return tree;
}
