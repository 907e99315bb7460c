/** The prompt for a sheet, and the sheet as it is cut. */
import { useState } from "preact/hooks";
import { Card, Entry, Field, Messages, Progress, Upload } from "studio/controls";
import { t } from "studio/language";
import { useQuery, type Work } from "studio/work";
import { Boxes } from "./boxes";
import { addSheet, cuts, type Icons, recut } from "./cutting";
import { IconDetail } from "./icon-detail";
import type { Box, Editing } from "./model";

function Prompt({ city }: Editing) {
  const { result = "" } = useQuery<string>("prompt", { city: city.id }, city.seen);
  const [copied, setCopied] = useState<string>();
  return (
    <div class="prompt">
      <Field label={t("Prompt for an image generator", "给图片生成器的提示词")}>
        <textarea readOnly rows={7} value={result} />
      </Field>
      <button
        type="button"
        disabled={!result}
        onClick={() => navigator.clipboard.writeText(result).then(() => setCopied(result))}
      >
        {copied === result ? t("Copied", "已复制") : t("Copy the prompt", "复制提示词")}
      </button>
    </div>
  );
}

function Cut({ city, sprites, chosen, choose }: Editing & Icons) {
  if (!city.sheet || !sprites.result) return null;
  const { cutting, picture } = city.sheet;
  const { size, sprites: icons } = sprites.result;
  const boxes = cutting.boxes ?? icons.map((icon) => icon.rect);
  const place = (at: number, box: Box | null) =>
    recut(city, (next) => {
      next.boxes ??= [...boxes];
      next.boxes.splice(at, 1, ...(box ? [box] : []));
      if (box) return;
      const kept = Object.entries(next.icons).filter(([, icon]) => icon !== at);
      next.icons = Object.fromEntries(kept.map(([id, icon]) => [id, icon - Number(icon > at)]));
      choose(null);
    });
  const cutAgain = (text: string) => {
    const grid = text
      .match(/^(\d+)\D+(\d+)$/)
      ?.slice(1)
      .map(Number);
    if (text && !grid) return false;
    choose(null);
    return recut(city, (next) =>
      Object.assign(next, { grid: grid ?? null, boxes: null, icons: {} }),
    );
  };
  const icon = chosen === null ? undefined : icons[chosen];
  return (
    <div class="cut">
      <Boxes {...{ picture, size, boxes, chosen, choose, place }} />
      <div class="detail">
        {chosen !== null && icon ? (
          <IconDetail {...{ city, icon, cutting }} place={(box) => place(chosen, box)} />
        ) : (
          <>
            <p class="well">{t(`Icons found: ${icons.length}`, `找到 ${icons.length} 个图标`)}</p>
            <p class="note">
              {t(
                "Choose one to correct it. Drag a box or its corner to move it, or drag on the background for a new one.",
                "点一个图标来修正。拖动框或它的角可以调整，在空白处拖动可以新建一个框。",
              )}
            </p>
          </>
        )}
        <Field label={t("Rows × columns, if icons touch", "行 × 列（图标相连时填写）")}>
          <Entry value={cutting.grid?.join("×") ?? ""} placeholder="3×4" onCommit={cutAgain} />
        </Field>
      </div>
    </div>
  );
}

export function Sheet(props: Editing & Icons) {
  const { city, sprites, choose } = props;
  const note = t(
    "A wrong size, a coloured or checkered background and icons off their grid do not matter.",
    "尺寸不对、带底色或棋盘格、图标没对齐，都没关系。",
  );
  const jobs: Work<unknown>[] = [cuts.sheet, cuts.again, ...(city.sheet ? [sprites] : [])];
  const shown = jobs.find((job) => job.running) ?? jobs.find((job) => job.cancelled);
  return (
    <Card title={t("Sheet of icons", "图标总图")} note={note}>
      <Prompt {...props} />
      <Upload
        label={city.sheet ? t("Another sheet", "换一张图") : t("The generated sheet", "生成好的图")}
        onFile={(file) => addSheet(city, file).then(() => choose(null))}
      />
      <div class="measuring">
        {shown && <Progress of={shown} label={t("Cutting", "正在切图")} />}
      </div>
      <Cut {...props} />
      <Messages list={sprites.problems} places />
    </Card>
  );
}
