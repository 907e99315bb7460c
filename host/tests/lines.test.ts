import assert from "node:assert/strict";
import { test } from "node:test";
import { wrap } from "../src/draw/lines";

const within = (most: number) => (line: string) => [...line].length <= most;

test("no line starts with closing punctuation or ends with opening, at any width", () => {
  const text =
    "他说：“走吧！”（共 3 关，得分 80%）。『猫』【新】《书》……真的吗?是的, 好——再来～A、B；你好 。";
  for (let most = 1; most < 30; most++) {
    const lines = wrap(text, within(most));
    assert.equal(lines.join("").replace(/ /g, ""), text.replace(/ /g, ""));
    for (const line of lines) {
      assert.doesNotMatch(line, /^[，。、！？：；）』】》”…—～%?,]/u);
      assert.doesNotMatch(line, /[（『【《“]$/u);
    }
  }
});

test("Chinese breaks between any characters, and Latin between words", () => {
  assert.deepEqual(wrap("一二三四，五六", within(4)), ["一二三", "四，五六"]);
  assert.deepEqual(wrap("Tap “two” tiles.\nGo", within(10)), ["Tap “two”", "tiles.", "Go"]);
});
