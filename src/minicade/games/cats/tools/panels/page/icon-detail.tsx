/** One cleaned icon, large enough to point at a hole in it. */
import { useState } from "preact/hooks";
import { Entry, Field } from "studio/controls";
import { t } from "studio/language";
import { useCursor } from "./cursor";
import { recut } from "./cutting";
import type { Box, City, Cutting, Point, Sprite } from "./model";

type Mark = "clear_at" | "keep_at";

export function IconDetail(props: {
  city: City;
  icon: Sprite;
  cutting: Cutting;
  place(box: Box | null): Promise<void>;
}) {
  const { city, icon, cutting, place } = props;
  const [mode, setMode] = useState<Mark>("clear_at");
  const [x, y, w, h] = icon.rect;
  const unit = Math.max(w, h) / 40;
  const isInside = ([px, py]: Point) => px >= x && px < x + w && py >= y && py < y + h;
  const mark = (point: Point) =>
    isInside(point) && recut(city, (next) => next[mode].push(point.map(Math.floor) as Point));
  const forget = () =>
    recut(city, (next) => {
      next.clear_at = next.clear_at.filter((point) => !isInside(point));
      next.keep_at = next.keep_at.filter((point) => !isInside(point));
    });
  const { cursor, handlers } = useCursor([x + w / 2, y + h / 2], [unit, unit], icon.rect, mark);
  const marks = [...cutting.clear_at, ...cutting.keep_at].filter(isInside);
  const rings = (points: Point[], kind: string) =>
    points.map(([cx, cy]) => <circle key={`${cx} ${cy}`} class={kind} cx={cx} cy={cy} r={unit} />);
  const tool = (kind: Mark, label: string) => (
    <button type="button" aria-pressed={mode === kind} onClick={() => setMode(kind)}>
      {label}
    </button>
  );
  function typeBox(text: string): unknown {
    const numbers = text.match(/\d+/g)?.map(Number);
    return numbers?.length === 4 && place(numbers as Box);
  }
  return (
    <>
      <button
        type="button"
        class="board close-up"
        aria-label={t(
          "Point at a patch, or use the arrows and Space",
          "点一块区域，或用方向键和空格",
        )}
        {...handlers}
      >
        <svg viewBox={icon.rect.join(" ")} aria-hidden="true">
          <image href={icon.picture} x={x} y={y} width={w} height={h} />
          {rings(
            icon.doubts.map((doubt) => doubt.point),
            "doubt",
          )}
          {rings(marks, "mark")}
          {rings([cursor], "cursor")}
        </svg>
      </button>
      <div class="tabs">
        {tool("clear_at", t("Clear a hole", "清除镂空"))}
        {tool("keep_at", t("Keep paint", "保留图案"))}
      </div>
      <small>
        {icon.doubts.length
          ? t("Orange rings are guesses. Point to correct one.", "橙色圆圈处是猜的，不对就点一下。")
          : t("Point at a patch of the icon.", "在图标上点要处理的区域。")}
      </small>
      <Field label={t("Box: x, y, width, height", "切图框：x、y、宽、高")}>
        <Entry value={icon.rect.join(", ")} onCommit={typeBox} />
      </Field>
      <div class="tabs">
        <button type="button" onClick={() => place(null)}>
          {t("Remove the box", "删除这个框")}
        </button>
        {marks.length > 0 && (
          <button type="button" onClick={forget}>
            {t("Forget its points", "取消标记")}
          </button>
        )}
      </div>
    </>
  );
}
