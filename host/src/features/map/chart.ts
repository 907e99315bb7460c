/** Between places on Earth and the coordinates that Leaflet draws in. */
import { type LatLng, latLng } from "./leaflet";
import type { Place } from "./props";

const RADIAN = Math.PI / 180;
// Web Mercator, and with it every tile server, stops at 85 degrees.
const POLAR = 84;

const wrap = (lon: number, about = 0) => lon - 360 * Math.round((lon - about) / 360);

/** What GCJ-02, the datum of Chinese maps, adds to a WGS 84 position. */
function gcjShift([lat, lon]: Place): Place {
  if (lon < 72.004 || lon > 137.8347 || lat < 0.8293 || lat > 55.8271) return [0, 0];
  const [x, y] = [lon - 105, lat - 35];
  const waves = (value: number, ...terms: [size: number, period: number][]) =>
    terms.reduce((sum, [size, period]) => sum + size * Math.sin((Math.PI * value) / period), 0) /
    1.5;
  const shared = 0.1 * x * y + waves(x, [20, 1 / 6], [20, 1 / 2]);
  const root = Math.sqrt(Math.abs(x));
  const north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.2 * root + shared;
  const east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * root + shared;
  // Metres become degrees on the Krasovsky ellipsoid.
  const [axis, eccentricity] = [6378245, 0.006693421622965943];
  const squash = 1 - eccentricity * Math.sin(lat * RADIAN) ** 2;
  const meridian = (axis * (1 - eccentricity)) / squash ** 1.5;
  const parallel = (axis / Math.sqrt(squash)) * Math.cos(lat * RADIAN);
  return [
    (north + waves(y, [20, 1], [40, 3], [160, 12], [320, 30])) / meridian / RADIAN,
    (east + waves(x, [20, 1], [40, 3], [150, 12], [300, 30])) / parallel / RADIAN,
  ];
}

/** Rolls the globe southwards along the meridian 0. */
function roll([lat, lon]: Place, degrees: number): Place {
  const [sin, cos] = [Math.sin(degrees * RADIAN), Math.cos(degrees * RADIAN)];
  const [up, out] = [Math.sin(lat * RADIAN), Math.cos(lat * RADIAN)];
  const [x, y] = [out * Math.cos(lon * RADIAN), out * Math.sin(lon * RADIAN)];
  const front = x * cos + up * sin;
  return [
    Math.atan2(up * cos - x * sin, Math.hypot(front, y)) / RADIAN,
    Math.atan2(y, front) / RADIAN,
  ];
}

/** Longitudes stay near the origin's, so that the 180th meridian is no edge. */
export class Chart {
  /** Near a pole the origin is rolled down to the equator, and there are no tiles. */
  readonly polar: boolean;

  constructor(
    private readonly origin: Place,
    private readonly gcj02: boolean,
  ) {
    this.polar = Math.abs(origin[0]) > POLAR;
  }

  readonly draw = ([lat, lon]: Place): LatLng => {
    if (this.polar) return latLng(roll([lat, lon - this.origin[1]], this.origin[0]));
    const [north, east] = this.gcj02 ? gcjShift([lat, lon]) : [0, 0];
    return latLng(lat + north, wrap(lon + east, this.origin[1]));
  };

  read({ lat, lng }: LatLng): Place {
    let place: Place = [lat, wrap(lng)];
    if (this.polar) {
      place = roll(place, -this.origin[0]);
      place[1] += this.origin[1];
    } else if (this.gcj02) {
      // The shift changes slowly, so taking it off three times converges to millimetres.
      for (let turn = 0; turn < 3; turn++) {
        const [north, east] = gcjShift(place);
        place = [lat - north, wrap(lng) - east];
      }
    }
    return [Number(place[0].toFixed(7)), Number(wrap(place[1]).toFixed(7))];
  }
}
