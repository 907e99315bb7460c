/** The game's packages, read from the main package or from a subpackage once it has loaded. */
import { optional } from "../../errors";
import type { Package, Picture } from "../platform";
import { failure, ignore, libraryIsAtLeast } from "./base-library";
import type { Listing, Project } from "./project";

type Progress = (share: number) => void;

interface Download {
  done: Promise<void>;
  watchers: Progress[];
}

export class Packages {
  private readonly downloads = new Map<string, Download>();
  private readonly expected = new Set<string>();

  constructor(private readonly project: Project) {}

  async load(name: string, progress: Progress): Promise<Package> {
    const { homes, listings } = this.project;
    const home = homes.get(name);
    if (home && !listings.has(name)) {
      const download = this.downloads.get(home) ?? this.download(home);
      download.watchers.push(progress);
      await download.done;
    }
    const listing = listings.get(name);
    if (!listing) throw new Error("unknown-package");
    return unpack(listing);
  }

  /** Fetches the package's subpackage ahead of time. If that fails, `load` tries again. */
  expect(name: string): void {
    const home = this.project.homes.get(name);
    if (!home || this.expected.has(home) || this.downloads.has(home)) return;
    if (!libraryIsAtLeast("3.4.9")) {
      this.download(home);
      return;
    }
    this.expected.add(home);
    wx.preDownloadSubpackage({
      packageType: "normal",
      name: home,
      success: ignore,
      fail: () => this.expected.delete(home),
      complete: ignore,
    });
  }

  private download(home: string): Download {
    const watchers: Progress[] = [];
    const done = new Promise<void>((resolve, reject) => {
      const task = wx.loadSubpackage({
        name: home,
        success: () => resolve(),
        fail: (result) => reject(failure(result)),
        complete: ignore,
      });
      task.onProgressUpdate(({ totalBytesWritten: written, totalBytesExpectedToWrite: total }) => {
        if (total > 0) for (const watch of watchers) watch(Math.min(1, written / total));
      });
    });
    const download = { done, watchers };
    this.downloads.set(home, download);
    done.catch(() => this.downloads.delete(home));
    return download;
  }
}

export async function unpack({ data, files, assets }: Listing): Promise<Package> {
  const unpacked: Package = { data: JSON.parse(data), pictures: new Map(), sounds: new Map() };
  unpacked.assets = assets;
  await Promise.all(
    Object.entries(files).map(async ([name, path]) => {
      if (path.endsWith(".ttf")) unpacked.fontFamily = optional(() => wx.loadFont(path));
      else if (!path.endsWith(".mp3")) unpacked.pictures.set(name, await loadPicture(path));
      // A sound that cannot be read stays silent.
      else await readFile(path).then((bytes) => unpacked.sounds.set(name, bytes), ignore);
    }),
  );
  return unpacked;
}

export function readFile(filePath: string): Promise<ArrayBuffer> {
  return new Promise((resolve, reject) => {
    wx.getFileSystemManager().readFile({
      filePath,
      success: ({ data }) => resolve(data as ArrayBuffer),
      fail: (result) => reject(failure(result)),
    });
  });
}

function loadPicture(path: string): Promise<Picture> {
  return new Promise((resolve, reject) => {
    const image = wx.createImage();
    const source = image as unknown as CanvasImageSource;
    image.onload = () => resolve({ source, width: image.width, height: image.height });
    image.onerror = () => reject(new Error("bad-picture"));
    image.src = path;
  });
}
