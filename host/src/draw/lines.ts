/** Where a line of text may break. */

// A Latin word, or any other one character, with the spaces after it.
const PIECE = /(?:[^\s\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]+|\S)\s*|\s+/gu;
const CLOSING = /^(?:[，。、．！？：；）］｝》〉」』】〕〗”’…‥—～·・％‰℃°々ー]|[,.!?:;)\]}%])/u;
const OPENING = /[（［｛《〈「『【〔〖“‘([{￥]\s*$/u;

/** The parts that stay whole: none starts with closing punctuation or ends with opening. */
export function unbreakable(paragraph: string): string[] {
  const parts: string[] = [];
  let last = "";
  for (const piece of paragraph.match(PIECE) ?? []) {
    last = last && (CLOSING.test(piece) || OPENING.test(last)) ? parts.pop() + piece : piece;
    parts.push(last);
  }
  return parts;
}

export function wrap(text: string, fits: (line: string) => boolean): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    for (const part of unbreakable(paragraph)) {
      if (line && !fits((line + part).trimEnd())) {
        lines.push(line.trimEnd());
        line = "";
      }
      line += part;
    }
    return [...lines, line.trimEnd()];
  });
}
