/** The part of saxen that is used. It ships no types. */
declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      run: (name: string, attributes: () => Record<string, string>) => void,
    ): this;
    on(event: "text", run: (value: string, decode: (value: string) => string) => void): this;
    on(event: "closeTag", run: (name: string) => void): this;
    on(event: "error", run: () => void): this;
    parse(document: string): void;
  }
}
