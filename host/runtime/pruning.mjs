// Takes out of the runtime what the host never uses, such as its REPL and its bridge to JavaScript.
import { calledBy } from "./listing.mjs";

// Emscripten leaves the bridge's JavaScript in a data segment of its own.
const isBridgeSource = (text) => text.startsWith("(data") && text.includes("<::>");

/** An import that is not kept stops the program if it is ever called. */
export function keepOnly(listing, imports, exports) {
  for (const name of [...listing.imports.keys()]) {
    if (!imports.includes(name.split(".")[1])) listing.define(name, "unreachable");
  }
  listing.others = listing.others.filter((text) =>
    text.startsWith("(export") ? exports.includes(text.split('"')[1]) : !isBridgeSource(text),
  );
  const roots = listing.others.filter((text) => /^\((export|elem)/.test(text));
  const used = new Set(roots.flatMap((text) => text.match(/\$[^\s)]+/g)));
  for (const name of used) {
    for (const line of listing.functions.get(name)?.lines ?? []) used.add(calledBy(line));
  }
  for (const name of listing.functions.keys()) if (!used.has(name)) listing.functions.delete(name);
}

// The first and last function of each part, in the pinned build. Games arrive compiled, and may
// not call `exec` or `eval`.
const UNUSED_PARTS = { compiler: [190, 361], uctypes: [1189, 1199], jsObjects: [1295, 1301] };

export function dropUnusedParts({ functions }) {
  for (const [first, last] of Object.values(UNUSED_PARTS)) {
    for (let number = first; number <= last; number++) {
      const func = functions.get(`$f${number}`);
      func.lines = [func.lines[0], "unreachable"];
    }
  }
}
