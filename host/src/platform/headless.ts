/** Runs a program with no screen, in Node or a blank page, to compare it with CPython. */
import { fromBase64 } from "../base64";
import { type Program, startPython } from "../python";

async function runHeadless(wasm: string, program: Program, inputs: string[]): Promise<string[]> {
  const bytes = fromBase64(wasm);
  const { call } = await startPython(
    program,
    async (imports) => (await WebAssembly.instantiate(bytes, imports)).instance,
  );
  return inputs.map((input) => call(input));
}

Object.assign(globalThis, { runHeadless });
