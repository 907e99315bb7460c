/** All that the runtime can reach: the program's files to read, and the console to print on. */
import { fromBase64 } from "../base64";
import type { Memory } from "./memory";

/** Compiled modules, by path. In a script they are base64. */
export type Files = Record<string, Uint8Array | string>;

const NO_SUCH_FILE = -44;
const FOLDER_MODE = 0o40555;
const FILE_MODE = 0o100444;
const STAT_WORDS = 24;
// Imports happen one at a time: a module is read whole and closed before it runs.
const DESCRIPTOR = 3;

export function systemCalls(memory: Memory, files: Files) {
  const modes = new Map<string, number>();
  for (const path of Object.keys(files)) {
    for (const slash of path.matchAll(/\//g)) modes.set(path.slice(0, slash.index), FOLDER_MODE);
    modes.set(path, FILE_MODE);
  }
  const pathAt = (at: number) => memory.read(at).replace(/^\/+/, "");
  let unread: Uint8Array = new Uint8Array();
  let line = "";

  /** The runtime reads into, and writes from, one buffer at a time. */
  const transfer =
    (move: (at: number, length: number) => number) =>
    (_descriptor: number, buffer: number, _count: number, moved: number) => {
      const [at = 0, length = 0] = memory.words(buffer, 2);
      memory.words(moved, 1)[0] = move(at, length);
      return 0;
    };

  return {
    __syscall_getcwd: (at: number) => memory.write("/", () => at)[1] + 1,
    __syscall_stat64(path: number, stat: number) {
      const mode = modes.get(pathAt(path));
      if (!mode) return NO_SUCH_FILE;
      memory.words(stat, STAT_WORDS).fill(0)[1] = mode;
      return 0;
    },
    __syscall_openat(_folder: number, path: number) {
      if (modes.get(pathAt(path)) !== FILE_MODE) return NO_SUCH_FILE;
      const file = files[pathAt(path)] as Uint8Array | string;
      unread = typeof file === "string" ? fromBase64(file) : file;
      return DESCRIPTOR;
    },
    fd_read: transfer((at, length) => {
      const part = unread.subarray(0, length);
      memory.bytes(at).set(part);
      unread = unread.subarray(length);
      return part.length;
    }),
    fd_write: transfer((at, length) => {
      const lines = (line + memory.read(at, length)).split("\n");
      line = lines.pop() as string;
      for (const printed of lines) console.log(printed);
      return length;
    }),
    fd_close: () => 0,
    emscripten_resize_heap: (length: number) => memory.growTo(length),
    js_check_existing: () => -1,
  };
}
