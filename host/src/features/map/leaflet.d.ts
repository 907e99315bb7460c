export type { LatLng, Layer, Map, Point } from "leaflet";
export {
  Circle,
  circle,
  divIcon,
  GridLayer,
  imageOverlay,
  latLng,
  latLngBounds,
  map,
  marker,
  Path,
  Polygon,
  Polyline,
  point,
  svg,
  tileLayer,
} from "leaflet";
