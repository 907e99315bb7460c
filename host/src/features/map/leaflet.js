// The parts of Leaflet that the map uses. Its own entry point would bring controls, popups,
// tooltips and GeoJSON as well, because they add themselves to the map and cannot be shaken out.
import "leaflet/src/layer/vector/Renderer.getRenderer";
import "leaflet/src/map/handler/Map.Drag";
import "leaflet/src/map/handler/Map.ScrollWheelZoom";
import "leaflet/src/map/handler/Map.TouchZoom";
import "leaflet/src/map/handler/Map.BoxZoom";

export { toLatLng as latLng } from "leaflet/src/geo/LatLng";
export { toLatLngBounds as latLngBounds } from "leaflet/src/geo/LatLngBounds";
export { toPoint as point } from "leaflet/src/geometry/Point";
export { imageOverlay } from "leaflet/src/layer/ImageOverlay";
export { divIcon } from "leaflet/src/layer/marker/DivIcon";
export { marker } from "leaflet/src/layer/marker/Marker";
export { GridLayer } from "leaflet/src/layer/tile/GridLayer";
export { tileLayer } from "leaflet/src/layer/tile/TileLayer";
export { Circle, circle } from "leaflet/src/layer/vector/Circle";
export { Path } from "leaflet/src/layer/vector/Path";
export { Polygon } from "leaflet/src/layer/vector/Polygon";
export { Polyline } from "leaflet/src/layer/vector/Polyline";
export { svg } from "leaflet/src/layer/vector/SVG";
export { createMap as map } from "leaflet/src/map/Map";
