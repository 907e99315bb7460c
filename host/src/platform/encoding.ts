/** Which UTF-16 a picked file is in, if any: by its byte order mark, or its first ASCII letter. */
export function utf16Order(bytes: Uint8Array): "le" | "be" | undefined {
  if (bytes[0] === 0xff || bytes[1] === 0) return "le";
  return bytes[0] === 0xfe || bytes[0] === 0 ? "be" : undefined;
}
