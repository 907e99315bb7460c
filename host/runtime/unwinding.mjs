// MicroPython raises errors with `longjmp`. As published, that is a JavaScript exception, so each
// call that the interpreter makes goes out to a `try` in JavaScript and back in. Here `longjmp` sets
// a flag instead, and each function returns when it sees the flag, up to the one that catches it.
import { calledBy } from "./listing.mjs";

const THROW = "$env._emscripten_throw_longjmp";
const CATCHERS = "$env.invoke_";

export function unwindByReturning(listing) {
  const throwers = findThrowers(listing);
  const mayThrow = (line) => line.startsWith("call_indirect") || throwers.has(calledBy(line));
  for (const func of listing.functions.values()) {
    const leave = func.result ? [`${func.result}.const 0`, "return"] : ["return"];
    func.lines = func.lines.flatMap((line, at, lines) => {
      const next = lines[at + 1];
      if (line === "unreachable" && mayThrow(lines[at - 1])) return leave;
      if (!mayThrow(line) || [undefined, "return", "unreachable"].includes(next)) return line;
      return [line, "global.get $unwinding", "if", ...leave, "end"];
    });
  }
  listing.add("(global $unwinding (mut i32) (i32.const 0))");
  listing.define(THROW, "i32.const 1", "global.set $unwinding");
  for (const name of [...listing.imports.keys()]) {
    if (name.startsWith(CATCHERS)) defineCatcher(listing, name);
  }
}

function findThrowers({ functions }) {
  const throwers = new Set([THROW]);
  const callers = new Map();
  for (const [name, { lines }] of functions) {
    if (lines.some((line) => line.startsWith("call_indirect"))) throwers.add(name);
    for (const called of lines.map(calledBy).filter(Boolean)) {
      callers.set(called, (callers.get(called) ?? new Set()).add(name));
    }
  }
  // A set's iterator also visits what is added on the way.
  for (const name of throwers) for (const caller of callers.get(name) ?? []) throwers.add(caller);
  return throwers;
}

/** Its first parameter is the function to call. `longjmp` has already noted where it is going. */
function defineCatcher(listing, name) {
  const { params, result } = listing.types.get(listing.imports.get(name).type);
  const stackPointer = listing.functions
    .get("$emscripten_stack_get_current")
    .lines[1].split(" ")[1];
  listing.define(
    name,
    `(local i32) global.get ${stackPointer} local.set ${params.length}`,
    ...params.slice(1).map((_, at) => `local.get ${at + 1}`),
    "local.get 0",
    `call_indirect (param ${params.slice(1).join(" ")}) (result ${result ?? ""})`,
    `local.get ${params.length} global.set ${stackPointer}`,
    "i32.const 0 global.set $unwinding",
  );
}
