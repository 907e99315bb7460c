/**
 * The positions in a FIT file. The libraries carry the whole message profile, which is larger
 * than the host, and three fields of one message are all that a track needs.
 */
import type { Point, Reading } from "./points";

const RECORD = 20;
const [LAT, LON, TIMESTAMP] = [0, 1, 253];
const FIT_EPOCH_S = 631_065_600;
const SEMICIRCLE = 180 / 2 ** 31;
const NO_POSITION = 0x7fffffff;
const NO_TIME = 0xffffffff;

interface Definition {
  message: number;
  little: boolean;
  size: number;
  /** Where each four-byte field lies, by its number. */
  offsets: Map<number, number>;
}

export const isFit = (bytes: Uint8Array) =>
  String.fromCharCode(...bytes.subarray(8, 12)) === ".FIT";

export function readFit(bytes: Uint8Array): Reading {
  const points: Point[] = [];
  try {
    // Several files may be chained, each followed by its checksum.
    for (let rest = bytes; isFit(rest); ) rest = rest.subarray(readFile(rest, points) + 2);
    return { points, cut: false };
  } catch (error) {
    if (error instanceof RangeError) return { points, cut: true };
    throw error;
  }
}

/** Adds one file's points, and gives where its data ends. Damage throws a `RangeError`. */
function readFile(bytes: Uint8Array, points: Point[]): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const definitions = new Map<number, Definition>();
  let at = Math.max(12, view.getUint8(0));
  // A watch that stopped before it closed the file leaves the size at zero.
  const end = view.getUint32(4, true) ? at + view.getUint32(4, true) : bytes.length - 2;
  let time = Number.NaN;
  while (at < end) {
    const header = view.getUint8(at++);
    const compressed = header >= 0x80;
    if (!compressed && header & 0x40) {
      at = define(view, at, header, definitions);
      continue;
    }
    const definition = definitions.get(compressed ? (header >> 5) & 3 : header & 0x0f);
    if (!definition || at + definition.size > bytes.length) throw new RangeError();
    const { message, little, size, offsets } = definition;
    const field = (number: number, missing: number) => {
      const offset = offsets.get(number);
      const value = offset === undefined ? missing : view.getUint32(at + offset, little);
      return value === missing ? undefined : value;
    };
    // A compressed header holds the last five bits of the time.
    time = compressed ? time + ((header - time) & 0x1f) : (field(TIMESTAMP, NO_TIME) ?? time);
    const [lat, lon] = [field(LAT, NO_POSITION), field(LON, NO_POSITION)];
    if (message === RECORD && lat !== undefined && lon !== undefined)
      points.push([time + FIT_EPOCH_S, (lat | 0) * SEMICIRCLE, (lon | 0) * SEMICIRCLE, 0]);
    at += size;
  }
  return at;
}

function define(view: DataView, start: number, header: number, into: Map<number, Definition>) {
  const little = view.getUint8(start + 1) === 0;
  const offsets = new Map<number, number>();
  let [at, size] = [start + 4, 0];
  // The standard's fields come first, and then perhaps a developer's.
  for (const standard of header & 0x20 ? [true, false] : [true]) {
    for (let count = view.getUint8(at++); count > 0; count--, at += 3) {
      const length = view.getUint8(at + 1);
      if (standard && length === 4) offsets.set(view.getUint8(at), size);
      size += length;
    }
  }
  into.set(header & 0x0f, { message: view.getUint16(start + 2, little), little, size, offsets });
  return at;
}
