/** The runtime's memory, as words and as text. */
import { strFromU8, strToU8 } from "fflate";

const PAGE_BYTES = 1 << 16;

export class Memory {
  /** Set once the runtime has been instantiated. Its buffer is replaced whenever it grows. */
  raw!: WebAssembly.Memory;

  bytes(at: number, length?: number): Uint8Array {
    return new Uint8Array(this.raw.buffer, at, length);
  }

  words(at: number, count: number): Int32Array {
    return new Int32Array(this.raw.buffer, at, count);
  }

  /** Without a length, the text ends at a zero. */
  read(at: number, length = this.bytes(at).indexOf(0)): string {
    return strFromU8(this.bytes(at, length));
  }

  /** Gives the place and the length of the text, which is followed by a zero. */
  write(text: string, allocate: (length: number) => number): [at: number, length: number] {
    const bytes = strToU8(`${text}\0`);
    const at = allocate(bytes.length);
    this.bytes(at).set(bytes);
    return [at, bytes.length - 1];
  }

  growTo(length: number): boolean {
    try {
      this.raw.grow(Math.ceil(((length >>> 0) - this.raw.buffer.byteLength) / PAGE_BYTES));
      return true;
    } catch {
      return false;
    }
  }
}
