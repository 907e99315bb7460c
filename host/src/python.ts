/** Starts MicroPython on a bundled program. Only text crosses between it and the host. */
import { loadRuntime } from "micropython";
import { fromBase64 } from "./base64";

export interface Program {
  /** Compiled modules, by path. In a script they are base64. */
  files: Record<string, Uint8Array | string>;
  /** Python that defines `call(text) -> text`. */
  entry: string;
}

export type Instantiate = (imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>;
export type Call = (text: string) => string;

const HEAP_BYTES = 8 << 20;
// By default the runtime collects after nearly every step, which takes as long as the step did.
const COLLECT_AFTER_BYTES = 3 << 20;

/** The loader holds one Python object for good, so it needs no real weak references. */
class StrongRef<T> {
  constructor(private readonly target: T) {}
  deref(): T {
    return this.target;
  }
}

class NoFinalization {
  register(): void {}
}

/** Stands in where there is no `TextDecoder`. The runtime only writes valid UTF-8. */
class Utf8Decoder {
  decode(bytes: Uint8Array): string {
    let text = "";
    for (let at = 0; at < bytes.length; ) {
      const lead = bytes[at++] ?? 0;
      const following = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
      let code = following ? lead & (0x3f >> following) : lead;
      for (let left = following; left > 0; left--) code = (code << 6) | ((bytes[at++] ?? 0) & 0x3f);
      text += String.fromCodePoint(code);
    }
    return text;
  }
}

export async function startPython(program: Program, instantiate: Instantiate): Promise<Call> {
  const globals = {
    window: {},
    Int32Array,
    Float64Array,
    TextDecoder: typeof TextDecoder === "undefined" ? Utf8Decoder : TextDecoder,
    WeakRef: StrongRef,
    FinalizationRegistry: NoFinalization,
    WebAssembly: { RuntimeError: Error },
    // Only Python's `random` module would read this, and games may not import it.
    crypto: { getRandomValues: (values: Uint32Array) => values },
  };
  const python = await new Promise<Awaited<ReturnType<typeof loadRuntime>>>((resolve, reject) => {
    const options = { heapsize: HEAP_BYTES, pystack: 16 << 10 };
    loadRuntime(globals, (imports, done) => instantiate(imports).then(done, reject), options).then(
      resolve,
      reject,
    );
  });
  const paths = Object.keys(program.files);
  for (const folder of new Set(paths.map((path) => `/${path}`.replace(/\/[^/]*$/, "")))) {
    python.FS.mkdirTree(folder);
  }
  for (const [path, code] of Object.entries(program.files)) {
    python.FS.writeFile(`/${path}`, typeof code === "string" ? fromBase64(code) : code);
  }
  python.runPython(`import gc; gc.threshold(${COLLECT_AFTER_BYTES})\n${program.entry}`);
  return python.globals.get("call");
}
