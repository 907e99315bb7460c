// From the published MicroPython to the one that ships. `src/python` is its other half.
import { createHash } from "node:crypto";
import { growTextByHalves, resumeSearches } from "./allocation.mjs";
import { validateForOldEngines } from "./engines.mjs";
import { withoutUnusedModules } from "./library.mjs";
import { Listing } from "./listing.mjs";
import { indexNames } from "./name-index.mjs";
import { dropUnusedParts, keepOnly } from "./pruning.mjs";
import { unwindByReturning } from "./unwinding.mjs";

export const PUBLISHED =
  "node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm";
const PINNED = "06338c955b03c5700aa0069015d3e392d76836ef8e2ce25bedbe59b88ccd373c";

const IMPORTS = [
  "__syscall_getcwd",
  "__syscall_openat",
  "__syscall_stat64",
  "emscripten_resize_heap",
  "fd_close",
  "fd_read",
  "fd_write",
  "js_check_existing",
];
const EXPORTS = [
  "__wasm_call_ctors",
  "free",
  "malloc",
  "memory",
  "mp_js_do_import",
  "mp_js_init",
  "proxy_c_init",
  "proxy_c_to_js_call",
  "proxy_c_to_js_lookup_attr",
];

export function shippedRuntime(published) {
  if (createHash("sha256").update(published).digest("hex") !== PINNED) {
    throw new Error("another MicroPython build: see 'The runtime' in docs/architecture.md");
  }
  const listing = new Listing(withoutUnusedModules(published));
  unwindByReturning(listing);
  dropUnusedParts(listing);
  keepOnly(listing, IMPORTS, EXPORTS);
  indexNames(listing);
  resumeSearches(listing);
  growTextByHalves(listing);
  const bytes = listing.toBytes();
  validateForOldEngines(bytes);
  return bytes;
}
