import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import loadWabt from "wabt";
import { validateForOldEngines } from "../runtime/engines.mjs";
import { Listing } from "../runtime/listing.mjs";
import { PUBLISHED, shippedRuntime } from "../runtime/shipped.mjs";
import { unwindByReturning } from "../runtime/unwinding.mjs";

const wabt = await loadWabt();
const assembled = (text) => wabt.parseWat("test.wat", `(module ${text})`).toBinary({}).buffer;

test("the shipped runtime suits old engines, and exports no global, which iOS refuses", () => {
  const published = readFileSync(PUBLISHED);
  assert.throws(() => validateForOldEngines(published), /call_indirect/);
  const module = new WebAssembly.Module(shippedRuntime(published));
  const kinds = WebAssembly.Module.exports(module).map(({ kind }) => kind);
  assert.deepEqual(new Set(kinds), new Set(["function", "memory"]));
});

test("a module that needs a newer feature is refused", () => {
  for (const type of ["v128", "externref"]) {
    const module = assembled(`(func (param ${type}))`);
    assert.throws(() => validateForOldEngines(module), /valid param type/);
  }
});

test("a jump skips the rest of each function up to the catcher, and restores the stack", () => {
  const listing = new Listing(
    assembled(`
      (import "env" "invoke_vi" (func $invoke (param i32 i32)))
      (import "env" "_emscripten_throw_longjmp" (func $jump))
      (global $stack (mut i32) (i32.const 100))
      (global $reached (mut i32) (i32.const 0))
      (table 1 funcref) (elem (i32.const 0) $outer)
      (func (export "emscripten_stack_get_current") (result i32) (global.get $stack))
      (func $inner (param i32) (result i32)
        (if (local.get 0) (then (global.set $stack (i32.const 60)) (call $jump) (unreachable)))
        (i32.const 7))
      (func $outer (param i32)
        (global.set $reached (i32.add (global.get $reached) (call $inner (local.get 0)))))
      (func (export "run") (param i32) (result i32)
        (call $invoke (i32.const 0) (local.get 0))
        (i32.add (global.get $stack) (global.get $reached)))`),
  );
  unwindByReturning(listing);
  const { run } = new WebAssembly.Instance(new WebAssembly.Module(listing.toBytes())).exports;
  assert.deepEqual([run(1), run(0), run(1), run(0)], [100, 107, 107, 114]);
});
