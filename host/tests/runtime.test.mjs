import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import loadWabt from "wabt";
import { RUNTIME } from "../micropython-plugin.mjs";
import { forOldEngines, validateForOldEngines } from "../runtime.mjs";

test("the runtime passes for old engines only once it is encoded again", () => {
  const published = readFileSync(`${RUNTIME}/micropython.wasm`);
  assert.throws(() => validateForOldEngines(published), /call_indirect/);
  assert.ok(WebAssembly.validate(forOldEngines(published)));
});

test("a module that needs a newer feature stops the build", async () => {
  const wabt = await loadWabt();
  for (const type of ["v128", "externref"]) {
    const module = wabt.parseWat("new.wat", `(module (func (param ${type})))`);
    assert.throws(() => forOldEngines(module.toBinary({}).buffer), /valid param type/);
  }
});
