// A WebAssembly module as text, taken apart into its declarations so that they can be edited.
import loadWabt from "wabt";

const wabt = await loadWabt();

export class Listing {
  /** By name. Each has its `type`, its `result` and its `lines`, the first of which is its head. */
  functions = new Map();
  /** By name. Each has its `type` and its `text`. */
  imports = new Map();
  /** By name. Each has its `params` and its `result`. */
  types = new Map();
  /** The table, the memory, the globals, the exports and the data, as text. */
  others = [];

  constructor(bytes) {
    const module = wabt.readWasm(bytes, { reference_types: true });
    module.generateNames();
    module.applyNames();
    const declarations = module
      .toText({})
      .trim()
      .slice(0, -1)
      .split(/\n {2}(?=\()/);
    module.destroy();
    for (const text of declarations.slice(1)) this.add(text);
  }

  add(text) {
    const [, name, type] = text.match(/\(func (\$\S+) \(type (\$\w+)\)/) ?? [];
    if (text.startsWith("(import")) this.imports.set(name, { type, text });
    else if (text.startsWith("(func")) {
      const lines = text.slice(0, -1).split(/\n\s*/);
      this.imports.delete(name);
      this.functions.set(name, { type, result: this.types.get(type).result, lines });
    } else this.others.push(text);
    if (text.startsWith("(type")) {
      const params = text.match(/\(param ([^)]*)/)?.[1].split(" ") ?? [];
      this.types.set(text.split(" ")[1], { params, result: text.match(/\(result (\w+)/)?.[1] });
    }
  }

  /** Puts a function with this body in the place of an import. */
  define(name, ...body) {
    this.add(`${[`(func ${name} (type ${this.imports.get(name).type})`, ...body].join("\n")})`);
  }

  /** Gives a function a new body, which may call the old one by another name. */
  wrap(name, oldName, body) {
    const { type, lines } = this.functions.get(name);
    this.add(`${lines.join("\n").replace(name, () => oldName)})`);
    this.add(`(func ${name} (type ${type}) ${body})`);
  }

  /** The published encoding pads each table index to five bytes, which old engines refuse. */
  toBytes() {
    const imports = [...this.imports.values()].map(({ text }) => text);
    const functions = [...this.functions.values()].map(({ lines }) => `${lines.join("\n")})`);
    const text = ["(module", ...imports, ...this.others, ...functions, ")"].join("\n");
    const module = wabt.parseWat("runtime.wat", text);
    module.resolveNames();
    const { buffer } = module.toBinary({ canonicalize_lebs: true });
    module.destroy();
    return buffer;
  }
}

/** The name of the function that a line calls directly. */
export const calledBy = (line) => line.match(/^call (\$\S+)/)?.[1];
