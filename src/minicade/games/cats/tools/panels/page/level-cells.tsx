/** The inputs of one level's row. */
import { Entry } from "studio/controls";
import { percent, t } from "studio/language";
import type { Measured } from "./curve";
import type { Alter, Level } from "./model";
import { piecesOf } from "./pile";

export const headings = () => ({
  elementCount: t("Kinds", "种类"),
  piecesPerElement: t("Tiles of each", "每种张数"),
  layers: t("Layers", "层数"),
  density: t("Density", "密度"),
  sideStacks: t("Side stacks", "侧边牌堆"),
  targetPassRate: t("Target", "目标通关率"),
});
type Key = keyof ReturnType<typeof headings>;

const densities = () => ({
  low: t("Low", "低"),
  medium: t("Medium", "中"),
  medium_high: t("Fairly high", "中高"),
  high: t("High", "高"),
});

export function shown(key: string, value: unknown): string {
  const parts = value && typeof value === "object" ? Object.values(value) : [value ?? ""];
  if (key !== "targetPassRate") return parts.join(" ");
  const rate = (part: unknown) =>
    typeof part === "number" && part <= 1 ? `${+(part * 100).toFixed(2)}%` : part;
  return parts.map(rate).join("-");
}

/** What is not a number or a list of them stays text, for the pack's check to judge. */
export function typed(key: string, text: string): unknown {
  const numbers = text.split(/[\s,，、]+/).map(Number);
  if (!text || key === "targetPassRate" || numbers.some(Number.isNaN)) return text || undefined;
  return numbers.length > 1 ? numbers : numbers[0];
}

export function Cells(props: { level: Level; number: number; row?: Measured; alter: Alter }) {
  const { level, number, row, alter } = props;
  const label = (key: Key) =>
    t(`${headings()[key]}, level ${number}`, `第 ${number} 关的${headings()[key]}`);
  const entry = (key: Key, placeholder?: string) => (
    <td>
      <Entry
        label={label(key)}
        placeholder={placeholder}
        value={shown(key, level[key])}
        onCommit={(text) => alter({ [key]: typed(key, text) })}
      />
    </td>
  );
  const tiles = piecesOf(level).length;
  return (
    <>
      {entry("elementCount")}
      {level.pile ? (
        <td colSpan={4}>{t(`Built by hand: ${tiles} tiles`, `手工牌堆：${tiles} 张`)}</td>
      ) : (
        <>
          {entry("piecesPerElement")}
          {entry("layers")}
          <td>
            <select
              aria-label={label("density")}
              value={level.density}
              onChange={(event) => alter({ density: event.currentTarget.value })}
            >
              {Object.entries(densities()).map(([id, name]) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </td>
          {entry("sideStacks")}
        </>
      )}
      {entry("targetPassRate", row?.band.map(percent).join("-").replace("%", ""))}
    </>
  );
}
