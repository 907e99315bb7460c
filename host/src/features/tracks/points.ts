/** A track's points, made ready to play. `tools/tracks` in Orienteer does the same on CPython. */

export type Point = [seconds: number, lat: number, lon: number, accuracy: number];

export interface Reading {
  points: Point[];
  cut: boolean;
  run?: string;
}

const CHUNK = 100;
const MONTH_S = 30 * 86_400;

const isWithin = ([, lat, lon]: Point, degrees: number) =>
  Math.abs(lat) < degrees && Math.abs(lon) < degrees;

const isFix = ([seconds, lat, lon]: Point) =>
  Math.abs(seconds) < 1e11 && Math.abs(lat) <= 90 && Math.abs(lon) <= 180;

export function chunksOf(points: Point[]): string[] {
  let fixes = points.filter(isFix);
  // A receiver with no fix writes 0, 0.
  if (!fixes.some((point) => isWithin(point, 0.1) && !isWithin(point, 1e-4)))
    fixes = fixes.filter((point) => !isWithin(point, 1e-4));
  fixes.sort((a, b) => a[0] - b[0]);
  // A replay would wait for years for a fix with a wrong date.
  const middle = fixes[fixes.length >> 1]?.[0] ?? 0;
  fixes = fixes.filter(([seconds]) => Math.abs(seconds - middle) < MONTH_S);
  const chunks = [];
  for (let at = 0; at < fixes.length; at += CHUNK) {
    const chunk = fixes.slice(at, at + CHUNK);
    chunks.push(JSON.stringify(chunk.map((point) => point.map((n) => Number(n.toFixed(7))))));
  }
  return chunks;
}
