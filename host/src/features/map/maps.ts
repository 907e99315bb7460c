/** Keeps one Leaflet map for each `map` node. */
import leafletStyles from "leaflet/dist/leaflet.css";
import { element } from "../../platform/web/element";
import type { FeatureHost } from "../../platform/web/feature";
import type { Placed } from "../../scene/layout";
import type { SceneNode } from "../../scene/tree";
import styles from "./map.css";
import { MapView, mapProps } from "./view";

document.head.append(element("style", {}, leafletStyles, styles));

const views = new Map<SceneNode, { view: MapView; tiles: string }>();

function tilesOf(node: SceneNode): string {
  const { tiles } = mapProps(node);
  return [tiles?.url, tiles?.credit, tiles?.gcj02].join();
}

export function showMaps(host: FeatureHost, maps: Placed[]): void {
  for (const [node, { view, tiles }] of views) {
    // Other tiles may mean another datum, so the map starts afresh.
    if (maps.some((place) => place.node === node) && tiles === tilesOf(node)) continue;
    view.remove();
    views.delete(node);
  }
  for (const place of maps) {
    const { node } = place;
    if (!views.has(node)) views.set(node, { view: new MapView(host, node), tiles: tilesOf(node) });
    views.get(node)?.view.show(place);
  }
}
