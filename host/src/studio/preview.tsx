/** The game in a phone's frame, built again after each edit. */
import { useEffect, useRef } from "preact/hooks";
import { Progress } from "./controls";
import { language, t } from "./language";
import { edit, notify, store, update } from "./store";
import { useQuery } from "./work";

export const preview = (level: string): void => update({ previewLevel: level });

/** A level that the game's own editor saves goes into the project, and not to Downloads. */
async function keepLevel(event: Event): Promise<void> {
  const { name, text } = (event as CustomEvent<{ name: string; text: string }>).detail;
  if (!name.endsWith("-level.json")) return;
  event.preventDefault();
  const { result: file, ok } = await edit<string>("add-level", { text });
  if (ok) notify([{ message: t("Added to the project", "已加入项目"), severity: "done", file }]);
}

export function Preview() {
  const build = useQuery<{ version: string; levels: string[] }>(
    "preview",
    {},
    store.project?.version,
    { finishes: true },
  );
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => update({ buildProblems: build.problems }), [build.problems]);
  const levels = build.result?.levels ?? [];
  const level = levels.includes(store.previewLevel) ? store.previewLevel : "";
  const query = new URLSearchParams({ level, language, version: build.result?.version ?? "" });
  return (
    <aside aria-label={t("Preview", "预览")}>
      <div class="row">
        <select
          aria-label={t("Level to preview", "要预览的关卡")}
          value={level}
          onChange={(event) => preview(event.currentTarget.value)}
        >
          <option value="">{t("Title screen", "标题画面")}</option>
          {levels.map((id) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        <button type="button" onClick={() => frame.current?.contentWindow?.location.reload()}>
          {t("Replay", "重玩")}
        </button>
      </div>
      <div class="phone">
        {build.result && (
          <iframe
            key={`${query}`}
            ref={frame}
            title={t("The game", "游戏")}
            src={`preview?${query}`}
            onLoad={(event) =>
              event.currentTarget.contentWindow?.addEventListener("minicade-download", keepLevel)
            }
          />
        )}
        <div class="over">
          <Progress of={build} label={t("Updating", "正在更新")} />
          {build.failed && !build.running && (
            <a href="#project">
              {t("A problem stops the preview from updating", "有问题未解决，预览暂停更新")}
            </a>
          )}
        </div>
      </div>
    </aside>
  );
}
