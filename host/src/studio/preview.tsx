/** The game in a phone's frame, built again after each edit. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Progress } from "./controls";
import { language, t } from "./language";
import { edit, notify, store, update } from "./store";
import { useQuery } from "./work";

const EDITOR = "/"; // which is no level's id

export const preview = (level: string): void => update({ previewLevel: level, editorKeys: null });

/** `keys` name the game's buttons that lead there from its title screen. */
export const openEditor = (keys: string[]): void => update({ previewLevel: "", editorKeys: keys });

function pressInTurn(game: Window, [key, ...rest]: string[]): void {
  game.focus();
  if (!key) return;
  const button = game.document.querySelector<HTMLElement>(`button[data-key="${key}"]:enabled`);
  button?.click();
  game.setTimeout(() => pressInTurn(game, button ? rest : [key, ...rest]), 100);
}

/** A level that the game's own editor saves goes into the project, and not to Downloads. */
async function keepLevel(event: Event): Promise<void> {
  const { name, text } = (event as CustomEvent<{ name: string; text: string }>).detail;
  if (!name.endsWith(".json") || /-(save|replay)\.json$/.test(name)) return;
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
  // The editor's drafts live in its page, so no edit of the project loads that again.
  const editing = useMemo(() => ({ language, version: "editor" }), [store.editorKeys]);
  const shown = store.editorKeys ? editing : { language, version: build.result?.version ?? "" };
  const query = new URLSearchParams({ level, ...shown });
  function start(game: Window | null): void {
    game?.addEventListener("minicade-download", keepLevel);
    if (game && store.editorKeys) pressInTurn(game, store.editorKeys);
  }
  return (
    <aside aria-label={t("Preview", "预览")}>
      <div class="row">
        <select
          aria-label={t("Level to preview", "要预览的关卡")}
          value={store.editorKeys ? EDITOR : level}
          onChange={(event) => preview(event.currentTarget.value)}
        >
          <option value="">{t("Title screen", "标题画面")}</option>
          {store.editorKeys && <option value={EDITOR}>{t("Editor", "编辑器")}</option>}
          {levels.map((id) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        <button
          type="button"
          disabled={Boolean(store.editorKeys)}
          onClick={() => frame.current?.contentWindow?.location.reload()}
        >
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
            onLoad={(event) => start(event.currentTarget.contentWindow)}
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
