declare module "micropython" {
  export interface MicroPython {
    FS: { mkdirTree(path: string): void; writeFile(path: string, text: Uint8Array): void };
    globals: { get(name: string): (text: string) => string };
    runPython(code: string): void;
  }
  export function loadRuntime(
    globals: object,
    instantiateWasm: (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ) => void,
    options: { heapsize: number; pystack: number },
  ): Promise<MicroPython>;
}

declare module "*.css" {
  const text: string;
  export default text;
}
