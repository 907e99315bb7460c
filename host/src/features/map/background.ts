/** What lies under the shapes: a grid, perhaps tiles, and the scale and credit above them. */

import { element } from "../../platform/web/element";
import * as L from "./leaflet";
import type { Tiles } from "./props";

export const MAX_ZOOM = 20;
const LAST_TILE_ZOOM = 19;
const SCALE_PX = 90;

/** Drawn by CSS, so it needs no network and shows wherever a tile fails. */
class Grid extends L.GridLayer {
  override createTile(): HTMLElement {
    return element("div", { className: "map-grid" });
  }
}

export function addBackground(map: L.Map, tiles: Tiles | null): void {
  new Grid({ maxZoom: MAX_ZOOM, zIndex: 0 }).addTo(map);
  map.createPane("pictures").style.zIndex = "300";
  if (!tiles) return;
  // Leaflet throws on a placeholder that it does not know.
  const url = tiles.url.replace(/\{(?!(?:[xyzsr]|-y)\})[^}]*\}/g, "");
  // Only tiles in view are fetched, and only once the view has come to rest.
  const thrift = { updateWhenIdle: true, updateWhenZooming: false };
  const zooms = { maxZoom: MAX_ZOOM, maxNativeZoom: LAST_TILE_ZOOM };
  L.tileLayer(url, { ...thrift, ...zooms, referrerPolicy: "origin" }).addTo(map);
}

export function creditFor({ credit, link }: Tiles): HTMLElement {
  const linked = { href: link, target: "_blank", rel: "noopener" };
  const words = link?.startsWith("https://") ? element("a", linked, credit) : credit;
  return element("div", { className: "map-credit" }, words);
}

export function showScale(bar: HTMLElement, map: L.Map): void {
  const centre = map.getCenter();
  const most = centre.distanceTo(map.unproject(map.project(centre).add([SCALE_PX, 0])));
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = power * ([5, 2].find((factor) => factor * power <= most) ?? 1);
  bar.style.width = `${(SCALE_PX * metres) / most}px`;
  bar.textContent = metres < 1000 ? `${metres} m` : `${metres / 1000} km`;
}
