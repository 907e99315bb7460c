/** Starts MicroPython on a bundled program. Only text crosses between it and the host. */
import { Memory } from "./memory";
import { type Files, systemCalls } from "./system";

/** Its module `_entry` defines `call(text) -> text`, and `tidy()`, which does nothing. */
export interface Program {
  files: Files;
}

export type Instantiate = (imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>;

export interface Python {
  call(text: string): string;
  /** Collects garbage now if that is due, so that the next call need not. */
  tidy(): void;
}

/** What `runtime/shipped.mjs` keeps. A value is three words, of which the first is its kind. */
interface Runtime {
  memory: WebAssembly.Memory;
  __wasm_call_ctors(): void;
  malloc(length: number): number;
  free(at: number): void;
  mp_js_init(stackWords: number, heapBytes: number): void;
  mp_js_do_import(name: number, result: number): void;
  proxy_c_init(): void;
  proxy_c_to_js_lookup_attr(object: number, name: number, result: number): void;
  proxy_c_to_js_call(object: number, count: number, values: number, result: number): void;
}

const HEAP_BYTES = 8 << 20;
const STACK_WORDS = 16 << 10;
const VALUE_BYTES = 12;
const ERROR = -1;
const TEXT = 5;

export async function startPython(program: Program, instantiate: Instantiate): Promise<Python> {
  const memory = new Memory();
  const system = systemCalls(memory, program.files);
  const instance = await instantiate({ env: system, wasi_snapshot_preview1: system });
  const runtime = instance.exports as unknown as Runtime;
  memory.raw = runtime.memory;
  runtime.__wasm_call_ctors();
  runtime.mp_js_init(STACK_WORDS, HEAP_BYTES);
  runtime.proxy_c_init();
  const [argument, value] = [runtime.malloc(VALUE_BYTES), runtime.malloc(VALUE_BYTES)];
  const put = (text: string) => memory.write(text, runtime.malloc);

  /** An object's number, or a text's length and place. An error is its type and its traceback. */
  const result = (): [number, number] => {
    const [kind, first = 0, second = 0] = memory.words(value, 3);
    if (kind !== ERROR) return [first, second];
    const said = memory.read(second, first);
    runtime.free(second);
    throw new Error(said.slice(said.indexOf("\x04") + 1));
  };

  runtime.mp_js_do_import(put("_entry")[0], value);
  const [entry] = result();
  const [call = 0, tidy = 0] = ["call", "tidy"].map((name) => {
    runtime.proxy_c_to_js_lookup_attr(entry, put(name)[0], value);
    return result()[0];
  });
  return {
    call(text) {
      // The runtime frees the argument's text.
      const [at, length] = put(text);
      memory.words(argument, 3).set([TEXT, length, at]);
      runtime.proxy_c_to_js_call(call, 1, argument, value);
      const [answerLength, answer] = result();
      return memory.read(answer, answerLength);
    },
    // The runtime collects only as it is entered.
    tidy: () => runtime.proxy_c_to_js_call(tidy, 0, argument, value),
  };
}
