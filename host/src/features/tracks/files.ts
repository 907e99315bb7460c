/** Tell a file's kind by its content, and unpack it if it is compressed. */
import { Gunzip, unzipSync } from "fflate";
import { isFit, readFit } from "./fit";
import { chunksOf, type Reading } from "./points";
import { readXml } from "./xml";

export interface Picked {
  name: string;
  problem?: "too-large" | "unreadable" | "no-track";
  /** JSON lists of `[seconds, lat, lon, accuracy]`. Python parses each only when it needs it. */
  chunks?: string[];
  /** The file is cut short or damaged after these points. */
  cut?: boolean;
  /** The text of a GPX file's `run` extension. */
  run?: string;
  /** The whole of a short file that is no track. */
  text?: string;
}

const TRACK_NAME = /\.(gpx|tcx|fit|kml|kmz|gz|zip)$/i;
const DEEPEST_ARCHIVE = 3;
const LONGEST_TEXT = 200_000;
const GZIP_SLICE = 16_384;

class TooLarge extends Error {}

/** A budget of bytes that all the archives within one file share. */
type Spend = (bytes: number) => void;

export function readTracks(name: string, bytes: Uint8Array, limit: number): Picked[] {
  let left = limit;
  const spend: Spend = (size) => {
    left -= size;
    if (left < 0) throw new TooLarge();
  };
  try {
    return read(name, bytes, spend, 0);
  } catch (error) {
    return [{ name, problem: error instanceof TooLarge ? "too-large" : "unreadable" }];
  }
}

function read(name: string, bytes: Uint8Array, spend: Spend, depth: number): Picked[] {
  const packed = depth < DEEPEST_ARCHIVE;
  if (packed && bytes[0] === 0x1f && bytes[1] === 0x8b)
    return read(name, gunzip(bytes, spend), spend, depth + 1);
  if (packed && bytes[0] === 0x50 && bytes[1] === 0x4b) {
    const members = Object.entries(unzip(bytes, spend));
    if (!members.length) return [{ name, problem: "no-track" }];
    const nameOf = (member: string) => (members.length > 1 ? member : name);
    return members.flatMap(([member, data]) => read(nameOf(member), data, spend, depth + 1));
  }
  if (isFit(bytes)) return [picked(name, readFit(bytes))];
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (text.startsWith("<")) return [picked(name, readXml(text))];
  return [text.length > LONGEST_TEXT ? { name, problem: "no-track" } : { name, text }];
}

/** Only tags, numbers and links are read, and those are the same in UTF-8 and in GBK. */
function encodingOf([first, second]: Uint8Array): string {
  return first === 0xff || second === 0 ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8";
}

function picked(name: string, { points, cut, run }: Reading): Picked {
  const chunks = chunksOf(points);
  return chunks.length || run ? { name, chunks, cut, run } : { name, problem: "no-track" };
}

/** In slices, so that a file that swells past the limit is refused before it fills the memory. */
function gunzip(bytes: Uint8Array, spend: Spend): Uint8Array {
  const parts: Uint8Array[] = [];
  const stream = new Gunzip((part) => {
    spend(part.length);
    parts.push(part);
  });
  for (let at = 0; at < bytes.length; at += GZIP_SLICE)
    stream.push(bytes.subarray(at, at + GZIP_SLICE));
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function unzip(bytes: Uint8Array, spend: Spend): Record<string, Uint8Array> {
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      const wanted = TRACK_NAME.test(name) && !/(^|\/)(\.|__MACOSX)/.test(name);
      if (wanted) spend(originalSize);
      return wanted;
    },
  });
}
