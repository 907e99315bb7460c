/** Each kind of shape as a Leaflet layer that can take new props. */

import { element } from "../../platform/web/element";
import type { Chart } from "./chart";
import * as L from "./leaflet";
import type { MarkProps, PictureProps, Stroke, VectorProps } from "./props";

export interface Shape<Props = never> {
  layer: L.Layer;
  /** Called when the props change, and when the zoom does. */
  update(props: Props): void;
}

export interface Surface {
  map: L.Map;
  chart: Chart;
}

/** Marks shrink as the map zooms out, so that they do not hide one another. */
const markScale = (map: L.Map) => Math.max(0.72, Math.min(1, 1 - (16.5 - map.getZoom()) / 4));

function pathStyle({ fill, stroke, line_width, dash, alpha = 1 }: Stroke & { alpha?: number }) {
  const line = { stroke: Boolean(stroke), color: stroke, weight: line_width ?? 2, opacity: alpha };
  return {
    ...line,
    dashArray: dash?.join(),
    fill: Boolean(fill),
    fillColor: fill,
    fillOpacity: alpha,
  };
}

/** A line's ends, each drawn back by some pixels to keep clear of the marks there. */
function inset(map: L.Map, places: L.LatLng[], pixels: number): L.LatLng[] {
  const [a, b] = places.map((place) => map.project(place));
  if (!a || !b || a.distanceTo(b) <= 2 * pixels) return [];
  const step = b.subtract(a).multiplyBy(pixels / a.distanceTo(b));
  return [map.unproject(a.add(step)), map.unproject(b.subtract(step))];
}

export function vector({ map, chart }: Surface, kind: VectorProps["kind"]): Shape<VectorProps> {
  const options = { interactive: false };
  const layer =
    kind === "geo_circle"
      ? L.circle([0, 0], { ...options, radius: 1 })
      : new (kind === "geo_area" ? L.Polygon : L.Polyline)([], options);
  const update = (props: VectorProps) => {
    const places = props.places.map(chart.draw);
    if (layer instanceof L.Circle)
      layer.setLatLng(places[0] as L.LatLng).setRadius(props.metres ?? 0);
    else layer.setLatLngs(props.inset ? inset(map, places, props.inset * markScale(map)) : places);
    layer.setStyle(pathStyle(props));
  };
  return { layer, update };
}

function svg(tag: string, attributes: Record<string, unknown>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

export function mark(
  { map, chart }: Surface,
  first: MarkProps,
  send: (event: string, ...values: unknown[]) => void,
): Shape<MarkProps> {
  const [drawing, label] = [svg("svg", { viewBox: "-20 -20 40 40" }), element("span")];
  const face = element("div", {}, drawing, label);
  const layer = L.marker(chart.draw(first.at), {
    icon: L.divIcon({ html: face, className: "map-mark", iconSize: [40, 40] }),
    interactive: Boolean(first.events),
    draggable: Boolean(first.events?.includes("move")),
    keyboard: false,
  });
  let [drawn, dragging] = ["", false];
  layer.on("click", () => send("pick"));
  layer.on("dragstart", () => {
    dragging = true;
  });
  layer.on("dragend", () => {
    dragging = false;
    send("move", ...chart.read(layer.getLatLng()));
  });
  const update = (props: MarkProps) => {
    if (!dragging) layer.setLatLng(chart.draw(props.at)).setZIndexOffset(props.above ? 1e5 : 0);
    if (drawn !== JSON.stringify(props.parts)) {
      drawn = JSON.stringify(props.parts);
      const paths = props.parts.map(({ d, fill = "none", stroke = "none", line_width = 2 }) =>
        svg("path", { d, fill, stroke, "stroke-width": line_width }),
      );
      drawing.replaceChildren(...paths);
    }
    // A mark with no heading stays upright when the map turns.
    const turn = props.heading === undefined ? "var(--bearing)" : `${props.heading}deg`;
    const [x, y] = props.text_at ?? [0, 0];
    drawing.style.transform = `rotate(${turn})`;
    drawing.setAttribute("class", props.effect ?? "");
    face.style.transform = `scale(${props.above ? 1 : markScale(map)})`;
    label.textContent = props.text ?? "";
    label.style.transform = `translate(-50%, -50%) rotate(var(--bearing)) translate(${x}px, ${y}px)`;
    label.style.color = props.ink ?? "#000";
    label.className = x || y ? "haloed" : "";
  };
  return { layer, update };
}

/** An image pinned by its corners. Leaflet's own overlay cannot be turned or sheared. */
export function picture({ map, chart }: Surface, source: HTMLImageElement): Shape<PictureProps> {
  const image = element("img", { src: source.src, alt: "", draggable: false });
  const holder = element("div", { className: "map-picture" }, image);
  const layer = L.imageOverlay(source.src, L.latLngBounds([0, 0], [0, 0]), { pane: "pictures" });
  // Leaflet sizes, moves and zooms the holder as it would an image.
  Object.assign(layer, { _image: holder });
  holder.classList.add("leaflet-image-layer", "leaflet-zoom-animated");
  const update = ({ corners }: PictureProps) => {
    const bounds = L.latLngBounds(corners.map(chart.draw));
    const origin = map.project(bounds.getNorthWest());
    const [topLeft, topRight, , bottomLeft] = corners.map((corner) =>
      map.project(chart.draw(corner)).subtract(origin),
    ) as [L.Point, L.Point, L.Point, L.Point];
    const across = topRight.subtract(topLeft).divideBy(source.width);
    const down = bottomLeft.subtract(topLeft).divideBy(source.height);
    const matrix = [across, down, topLeft].flatMap(({ x, y }) => [x, y]);
    image.style.cssText = `width:${source.width}px;transform:matrix(${matrix.join()})`;
    layer.setBounds(bounds);
  };
  return { layer, update };
}
