/** The points of GPX, TCX and KML. Entities are never expanded, and prefixes are ignored. */
import { Parser } from "saxen";
import type { Point, Reading } from "./points";

const MOMENT = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T ]+(\d\d?):(\d\d)(?::([\d.,]+))?\s*(.*)$/;

/** Seconds since 1970, or NaN. A time with no zone is UTC, where `Date` would take local time. */
function seconds(text: string): number {
  const [, year, month, day, hour, minute, second = "0", zone = ""] = MOMENT.exec(text) ?? [];
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  const offset = (sign === "-" ? -60 : 60) * (60 * Number(hours) + Number(minutes));
  const whole = Date.UTC(
    Number(year),
    Number(month) - 1,
    Number(day),
    Number(hour),
    Number(minute),
  );
  return whole / 1000 + number(second) - offset;
}

const number = (text = "") => Number.parseFloat(text.replace(",", ".").replace("−", "-"));
const localName = (name: string) => name.slice(name.indexOf(":") + 1).toLowerCase();

export function readXml(document: string): Reading {
  const reading: Reading = { points: [], cut: false };
  let point: Point = [Number.NaN, Number.NaN, Number.NaN, 0];
  let [text, times, places] = ["", [] as number[], [] as number[][]];
  const opened: Record<string, (attributes: () => Record<string, string>) => void> = {
    trkpt(attributes) {
      const { lat, lon } = attributes();
      point = [Number.NaN, number(lat), number(lon), 0];
    },
    trackpoint: () => (point = [Number.NaN, Number.NaN, Number.NaN, 0]),
    track: () => ([times, places] = [[], []]),
  };
  // KML lists a track's times and places apart.
  const pairUp = () => {
    places.forEach(([lon = Number.NaN, lat = Number.NaN], at) => {
      reading.points.push([times[at] ?? Number.NaN, lat, lon, 0]);
    });
    places = [];
  };
  const closed: Record<string, () => void> = {
    trkpt: () => reading.points.push([...point]),
    trackpoint: () => reading.points.push([...point]),
    time: () => (point[0] ||= seconds(text)),
    latitudedegrees: () => (point[1] = number(text)),
    longitudedegrees: () => (point[2] = number(text)),
    accuracy: () => (point[3] = Math.min(1e6, Math.abs(number(text))) || 0),
    hacc: () => closed.accuracy?.(),
    when: () => times.push(seconds(text)),
    coord: () => places.push(text.split(/[\s,]+/).map(number)),
    track: pairUp,
    run: () => (reading.run = text),
  };
  const [onOpen, onClose] = [new Map(Object.entries(opened)), new Map(Object.entries(closed))];
  const parser = new Parser();
  parser.on("openTag", (name, attributes) => {
    text = "";
    onOpen.get(localName(name))?.(attributes);
  });
  parser.on("text", (value, decode) => (text = decode(value).trim()));
  parser.on("closeTag", (name) => onClose.get(localName(name))?.());
  parser.on("error", () => (reading.cut = true));
  parser.parse(document);
  pairUp();
  return reading;
}
