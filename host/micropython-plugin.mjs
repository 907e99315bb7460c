// MicroPython's loader keeps its state in globals and probes for Node and the DOM. This wraps it
// in a function with a private `globalThis`, so one copy runs in browsers, WeChat and Node.
import { readFileSync } from "node:fs";

export const RUNTIME = "node_modules/@micropython/micropython-webassembly-pyscript";

const STATE = /globalThis\.(Module|proxy_js_\w+|pyProxyFinalizationRegistry)\b/g;

function edit(source, pattern, replacement) {
  const edited = source.replace(pattern, replacement);
  if (edited === source) throw new Error(`MicroPython's loader no longer matches ${pattern}`);
  return edited;
}

function wrappedLoader() {
  let source = readFileSync(`${RUNTIME}/micropython.mjs`, "utf8");
  const state = new Set([...source.matchAll(STATE)].map((match) => match[1]));
  source = edit(source, /globalThis\.Module=Module/, "shareModule(Module)");
  source = edit(source, STATE, "$1");
  source = edit(source, /if\(globalThis\.loadMicroPython=.*?(?=class PyProxy\{)/s, "");
  source = edit(source, /export default \w+;|export (?=async function loadMicroPython)/g, "");
  source = edit(source, /import\.meta\.url/g, '""');
  source = edit(source, /await import\("module"\)/, "{}");
  source = edit(source, /Module=\{locateFile:/, "Module={instantiateWasm,locateFile:");
  // This debugging check runs on most of Python's calls, and took a quarter of its time.
  source = edit(source, /assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),/, "");
  // Each import misses several paths, and a miss built a stack trace and searched all the codes.
  source = edit(
    source,
    /ErrnoError:class extends Error\{.*?break\}\}\}/s,
    'ErrnoError:class{name="ErrnoError";constructor(errno){this.errno=errno}}',
  );
  return `export function loadRuntime(globalThis, instantiateWasm, options) {
    const { TextDecoder, WeakRef, FinalizationRegistry, crypto, WebAssembly } = globalThis;
    var process, navigator, require, ${[...state].join(", ")};
    const shareModule = (module) => { Module = module; };
    ${source}
    return loadMicroPython(options);
  }`;
}

export const micropython = {
  name: "micropython",
  setup(build) {
    build.onResolve({ filter: /^micropython$/ }, ({ path }) => ({ path, namespace: "wrapped" }));
    build.onLoad({ filter: /./, namespace: "wrapped" }, () => ({ contents: wrappedLoader() }));
  },
};
