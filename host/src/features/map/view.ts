/** One map node: its Leaflet map, camera and gestures. It knows nothing of any game. */

import { element } from "../../platform/web/element";
import type { FeatureHost } from "../../platform/web/feature";
import type { Area } from "../../protocol";
import type { Placed } from "../../scene/layout";
import type { SceneNode } from "../../scene/tree";
import { addBackground, creditFor, MAX_ZOOM, showScale } from "./background";
import { Chart } from "./chart";
import * as L from "./leaflet";
import type { MapProps, MarkProps, Place, VectorProps } from "./props";
import { mark, picture, type Shape, vector } from "./shapes";

const TAP_SLOP_PX = 9;
const FIT = { padding: L.point(44, 34), maxZoom: 18, animate: false };

export const mapProps = (node: SceneNode) => node.props as unknown as MapProps;

function shapeNodes(node: SceneNode): SceneNode[] {
  const present = node.children.filter((child) => !child.gone);
  return present.flatMap((child) => (child.props.kind === "group" ? shapeNodes(child) : [child]));
}

export class MapView {
  private readonly sheet = element("div", { className: "map-sheet" });
  private readonly scale = element("div", { className: "map-scale" });
  private readonly frame = element("div", { className: "map-frame" }, this.sheet, this.scale);
  private readonly shapes = new Map<SceneNode, { shape: Shape; kind: string; props?: object }>();
  private readonly map: L.Map;
  private readonly chart: Chart;
  private before?: MapProps;
  private box: Area = [0, 0, 0, 0];
  private layout = "";
  /** Not wrapped at 360, so that the map always turns the short way. */
  private bearing = 0;

  constructor(
    private readonly host: FeatureHost,
    private readonly node: SceneNode,
  ) {
    const { fit, tiles, reducedMotion, ground } = mapProps(node);
    this.chart = new Chart(fit[0] as Place, Boolean(tiles?.gcj02));
    this.frame.ariaHidden = tiles ? null : "true";
    this.sheet.style.background = ground;
    host.underlay.append(this.frame);
    this.map = L.map(this.sheet, {
      trackResize: false,
      zoomAnimation: !reducedMotion,
      fadeAnimation: !reducedMotion,
      zoomSnap: 0.25,
      minZoom: 2,
      maxZoom: MAX_ZOOM,
      renderer: L.svg({ padding: 0.6 }),
    });
    const refusal = location.protocol === "file:" && tiles?.needs_site;
    const shown = this.chart.polar || refusal ? null : tiles;
    addBackground(this.map, shown);
    if (shown) this.frame.append(creditFor(shown));
    if (refusal) this.frame.append(element("div", { className: "map-credit" }, refusal));
    this.listen();
  }

  show({ box, blocked }: Placed): void {
    const props = mapProps(this.node);
    this.frame.classList.toggle("reduced-motion", props.reducedMotion);
    this.frame.style.pointerEvents = blocked ? "none" : "";
    this.box = box;
    this.aim(props, this.resize(props.bearing !== 0));
    this.before = props;
    this.drawShapes();
  }

  remove(): void {
    // Leaflet's timer for the end of a zoom would otherwise touch the removed map.
    Object.assign(this.map, { _animatingZoom: false });
    this.map.remove();
    this.frame.remove();
  }

  /** A turning map is a square as wide as the frame's diagonal, so no corner is ever bare. */
  private resize(turning: boolean): boolean {
    const [left, top, width, height] = this.box.map(Math.round) as Area;
    const layout = [left, top, width, height, turning].join();
    if (layout === this.layout) return false;
    this.layout = layout;
    const side = Math.ceil(Math.hypot(width, height));
    const [w, h] = turning ? [side, side] : [width, height];
    const place = (target: HTMLElement, ...lengths: number[]) => {
      const [x, y, across, down] = lengths.map((length) => `${length}px`);
      Object.assign(target.style, { left: x, top: y, width: across, height: down });
    };
    place(this.frame, left, top, width, height);
    place(this.sheet, (width - w) / 2, (height - h) / 2, w, h);
    this.map.invalidateSize({ animate: false });
    // Leaflet measures drags as if the map were upright.
    this.map.dragging[turning ? "disable" : "enable"]();
    return true;
  }

  private aim(props: MapProps, resized: boolean): void {
    const { map, before, chart } = this;
    const refit = !before || before.fit_token !== props.fit_token;
    if (refit) {
      const spare = map.getSize().subtract([this.box[2], this.box[3]]).divideBy(2);
      const padding = FIT.padding.add(spare);
      map.fitBounds(L.latLngBounds(props.fit.map(chart.draw)), { ...FIT, padding });
    } else if (props.zoom_steps !== before.zoom_steps) {
      map.setZoom(map.getZoom() + props.zoom_steps - before.zoom_steps, { animate: false });
    }
    if (props.centre && (refit || resized || `${props.centre}` !== `${before.centre}`)) {
      const animate = !refit && !resized && !props.reducedMotion;
      map.panTo(chart.draw(props.centre), { animate, duration: 0.25, easeLinearity: 1 });
    }
    map.options.scrollWheelZoom = map.options.touchZoom = props.centre ? "center" : true;
    this.bearing += ((((props.bearing - this.bearing) % 360) + 540) % 360) - 180;
    this.sheet.style.setProperty("--bearing", `${this.bearing}deg`);
  }

  private drawShapes(all = false): void {
    const nodes = new Set(shapeNodes(this.node));
    for (const [node, { shape, kind }] of this.shapes) {
      if (nodes.has(node) && node.props.kind === kind) continue;
      shape.layer.remove();
      this.shapes.delete(node);
    }
    let added = false;
    for (const node of nodes) {
      let drawn = this.shapes.get(node);
      if (!drawn) {
        const shape = this.create(node);
        if (!shape) continue;
        added ||= shape.layer instanceof L.Path;
        shape.layer.addTo(this.map);
        drawn = { shape, kind: node.props.kind };
        this.shapes.set(node, drawn);
      } else if (added && drawn.shape.layer instanceof L.Path) drawn.shape.layer.bringToFront();
      if (all || drawn.props !== node.props) drawn.shape.update(node.props as never);
      drawn.props = node.props;
    }
  }

  private create(node: SceneNode): Shape | undefined {
    const surface = { map: this.map, chart: this.chart };
    const { kind, file } = node.props;
    if (kind === "geo_mark") {
      return mark(surface, node.props as unknown as MarkProps, (event, ...values) => {
        this.host.input(node.id, event, ...values);
        // If the game refused a move, the mark goes back.
        this.shapes.get(node)?.shape.update(node.props as never);
      });
    }
    if (kind !== "geo_picture") return vector(surface, kind as VectorProps["kind"]);
    const source = this.host.picture(file ?? "")?.source;
    return source && picture(surface, source as HTMLImageElement);
  }

  private send(event: string, ...values: unknown[]): void {
    if (mapProps(this.node).events?.includes(event))
      this.host.input(this.node.id, event, ...values);
  }

  private listen(): void {
    let pressed: PointerEvent | undefined;
    let onMark = false;
    this.map.on("dragstart", () => this.send("pan"));
    this.map.on("zoomend", () => this.before && this.drawShapes(true));
    this.map.on("moveend", () => showScale(this.scale, this.map));
    this.sheet.addEventListener("pointerdown", (event) => {
      onMark = Boolean((event.target as Element).closest(".leaflet-interactive"));
      pressed = event.isPrimary && event.button === 0 && !onMark ? event : undefined;
    });
    // The click that follows a touch must not land on a mark that the touch has just made.
    this.frame.addEventListener(
      "click",
      (event) => !onMark && this.sheet.contains(event.target as Node) && event.stopPropagation(),
      { capture: true },
    );
    this.sheet.addEventListener("pointerup", ({ clientX, clientY }) => {
      const moved = pressed && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY);
      pressed = undefined;
      if (moved !== undefined && moved < TAP_SLOP_PX)
        this.send("point", ...this.placeAt(clientX, clientY));
    });
  }

  private placeAt(pageX: number, pageY: number): Place {
    const [left, top, width, height] = this.box;
    const offset = new DOMPoint(pageX - left - width / 2, pageY - top - height / 2);
    const { x, y } = offset.matrixTransform(new DOMMatrix().rotate(this.bearing));
    const point = this.map.getSize().divideBy(2).add([x, y]);
    return this.chart.read(this.map.containerPointToLatLng(point));
  }
}
