/** A problem names a pack's fields. On the page, those get the labels of their inputs. */
import type { Problem } from "studio/api";
import { t } from "studio/language";
import { headings } from "./level-cells";
import { propNames } from "./level-more";
import { content } from "./model";

const labels = (): Record<string, string> => ({
  ...headings(),
  ...propNames(),
  layerShares: t("Layers' shares", "各层的比例"),
  pile: t("Pile", "牌堆"),
  name: t("Chinese name", "中文名"),
  nameEn: t("English name", "英文名"),
  category: t("Category", "类别"),
  image: t("Icon", "图标"),
  tagline: t("Chinese tagline", "中文标语"),
  taglineEn: t("English tagline", "英文标语"),
  funFact: t("Chinese fun fact", "中文趣闻"),
  funFactEn: t("English fun fact", "英文趣闻"),
  bgColor: t("Colour", "主题色"),
});

// What is in quotes is the designer's own text. A lone key is one only if it has a capital.
const FIELD =
  /"[^"]*"|“[^”]*”|\b(?:(levels|elements)\[(\d+)\]((?:\.\w+|\[\d+\])*)|(?:culture|cover)\.\w+|[a-z]+[A-Z]\w+|layers(?= is | 是))/g;

function labelOf(path: string): string | undefined {
  const key = path.replace(/\[\d+\]/g, "").replace(/^.*\./, "");
  const label = new Map(Object.entries(labels())).get(key);
  return label && `“${label}”`;
}

export function wordsOf({ message, file }: Problem): string {
  const isPlain = content()?.cities.some((city) => city.isPlain && city.file === file);
  if (!isPlain && !/\.(xlsx|csv)$/i.test(file ?? "")) return message;
  return message.replace(FIELD, (found, list?: string, index?: string, rest?: string) => {
    if (!list) return /^["“]/.test(found) ? found : (labelOf(found) ?? found);
    const number = Number(index) + 1;
    const owner =
      list === "levels"
        ? t(`level ${number}`, `第 ${number} 关`)
        : t(`element ${number}`, `元素 ${number} `);
    const label = rest && (labelOf(rest) ?? rest.slice(1));
    return label ? t(`${label} of ${owner}`, `${owner}的${label}`) : owner.trim();
  });
}
