/** A page's packages are gzipped zip archives, inline as base64 or else fetched. */
import { gunzipSync, strFromU8, type Unzipped, unzipSync } from "fflate";
import type { AssetIndex } from "../../assets";
import { fromBase64 } from "../../base64";
import type { Program } from "../../python";
import type { Package, Picture } from "../platform";

const FILES = "files/";
const FONT_FAMILY = "MinicadeDisplay";
const PICTURE_TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  webp: "image/webp",
  svg: "image/svg+xml",
};

/** `source` is `#ID` of an element in the page, or an address. */
export async function readArchive(source: string): Promise<Unzipped> {
  const inline = source.startsWith("#") && document.getElementById(source.slice(1));
  const bytes = inline ? fromBase64(inline.textContent ?? "") : await download(source);
  return unzipSync(await inflate(bytes));
}

async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`http-${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The browser's own inflating is several times as fast. Safari has it from 16.4. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  if (typeof DecompressionStream === "undefined") return gunzipSync(bytes);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function readProgram(archive: Unzipped): Program {
  const files: Program["files"] = {};
  let at = 0;
  for (const [path, length] of readJson(archive, "python.json") as [string, number][]) {
    files[path] = (archive.python as Uint8Array).subarray(at, at + length);
    at += length;
  }
  return { files };
}

function readJson(archive: Unzipped, name: string): unknown {
  return JSON.parse(strFromU8(archive[name] as Uint8Array));
}

export async function unpack(archive: Unzipped): Promise<Package> {
  const data = readJson(archive, "data.json");
  const unpacked: Package = { data, pictures: new Map(), sounds: new Map() };
  if (archive["assets.json"]) unpacked.assets = readJson(archive, "assets.json") as AssetIndex;
  const files = Object.entries(archive).filter(([path]) => path.startsWith(FILES));
  await Promise.all(
    files.map(async ([path, bytes]) => {
      const name = path.slice(FILES.length);
      const type = PICTURE_TYPES[name.split(".").pop()?.toLowerCase() ?? ""];
      if (type) unpacked.pictures.set(name, await decodePicture(bytes, type));
      else if (name.endsWith(".mp3")) unpacked.sounds.set(name, bytes.slice().buffer);
      else if (name === "font/display.woff2") unpacked.fontFamily = await loadFont(bytes);
    }),
  );
  return unpacked;
}

/** If the browser refuses the font, the game is played in the device's own. */
async function loadFont(bytes: Uint8Array): Promise<string | undefined> {
  try {
    document.fonts.add(await new FontFace(FONT_FAMILY, bytes.slice().buffer).load());
    return FONT_FAMILY;
  } catch {
    return undefined;
  }
}

/** An SVG shown as an image runs no script and loads nothing. */
function decodePicture(bytes: Uint8Array, type: string): Promise<Picture> {
  const content = type === PICTURE_TYPES.svg ? withSize(bytes) : bytes;
  return new Promise((resolve, reject) => {
    const source = new Image();
    source.onload = () => resolve({ source, width: source.width, height: source.height });
    source.onerror = () => reject(new Error("bad-picture"));
    source.src = `data:${type};base64,${btoa(strFromU8(content, true))}`;
  });
}

/** Browsers disagree on the size of an SVG that gives only a `viewBox`. */
function withSize(bytes: Uint8Array): Uint8Array {
  const svg = new DOMParser().parseFromString(strFromU8(bytes), "image/svg+xml").documentElement;
  const [, , width, height] = (svg.getAttribute("viewBox") ?? "").trim().split(/[\s,]+/);
  if (!width || !height) return bytes;
  svg.setAttribute("width", width);
  svg.setAttribute("height", height);
  return new TextEncoder().encode(new XMLSerializer().serializeToString(svg));
}
