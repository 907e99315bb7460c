/** The frame of the page: its bar, its areas and the preview. */
import { type ComponentType, render } from "preact";
import { type Problem, unreachable } from "./api";
import { IconButton, Messages } from "./controls";
import { isAnyHeldBack } from "./draft";
import { language, setLanguage, t } from "./language";
import { LevelList } from "./level-list";
import { Preview } from "./preview";
import { ProjectArea, projectTitle } from "./project";
import { Ship } from "./ship";
import {
  allSaved,
  edit,
  followFiles,
  notify,
  problems,
  refresh,
  store,
  unsaved,
  update,
} from "./store";
import { css } from "./styles";
import { Welcome } from "./welcome";

export interface Area {
  id: string;
  title(): string;
  view: ComponentType;
}
/** What a game adds to the page. */
export interface Panels {
  game: string;
  css: string;
  areas: Area[];
  wordsOf(problem: Problem): string;
}

function areasOf(panels?: Panels): Area[] {
  const listTitle = () => (panels ? t("Playtest", "模拟试玩") : t("Levels", "关卡"));
  return [
    { id: "project", title: () => t("Project", "项目"), view: ProjectArea },
    ...(panels?.areas ?? []),
    { id: "list", title: listTitle, view: LevelList },
    { id: "ship", title: () => t("Ship", "发布"), view: Ship },
  ];
}

/** The address after `#`: an area, and then the path of a field in it. */
export const route = (): string[] => decodeURIComponent(location.hash.slice(1)).split("/");

const isSaving = (): boolean => store.saving > 0 || unsaved.size > 0;

function Bar() {
  const { project } = store;
  const switchLanguage = () => {
    setLanguage(language === "zh" ? "en" : "zh");
    notify([]);
    refresh();
  };
  const rest = isAnyHeldBack() ? t("Not saved", "未保存") : t("Saved", "已保存");
  return (
    <header class="bar">
      <h1>
        <span class="logo" aria-hidden="true" />
        Minicade <span class="name">{t("Studio", "工作台")}</span>
      </h1>
      <p class="title">{project && !project.games && projectTitle(project)}</p>
      <span class="saved" data-saving={isSaving()}>
        {isSaving() ? t("Saving…", "正在保存……") : rest}
      </span>
      <button type="button" disabled={!project?.canUndo} onClick={() => edit("undo")}>
        {t("Undo", "撤销")}
      </button>
      <button type="button" disabled={!project?.canRedo} onClick={() => edit("redo")}>
        {t("Redo", "重做")}
      </button>
      <button type="button" lang={t("zh-CN", "en")} onClick={switchLanguage}>
        {t("中文", "English")}
      </button>
    </header>
  );
}

function Areas({ areas }: { areas: Area[] }) {
  const open = areas.find((area) => area.id === route()[0]) ?? areas[0];
  const count = problems().length;
  const severity = problems().some((each) => each.severity === "error") ? "error" : "warning";
  return (
    <div class="columns">
      <nav aria-label={t("Areas", "功能区")}>
        {areas.map((area) => (
          <a key={area.id} href={`#${area.id}`} aria-current={area === open ? "page" : undefined}>
            {area.title()}
            {area.id === "project" && count > 0 && (
              <span class={`badge ${severity}`} title={t("Problems", "问题")}>
                {count}
              </span>
            )}
          </a>
        ))}
      </nav>
      <main key={open?.id}>{open && <open.view />}</main>
      <Preview />
    </div>
  );
}

function Page({ areas }: { areas: Area[] }) {
  const { project, notices, connected } = store;
  return (
    <>
      <Bar />
      {project && (project.games ? <Welcome games={project.games} /> : <Areas areas={areas} />)}
      <div class="notices" role="alert">
        {!connected && <p>{unreachable()}</p>}
        <Messages list={notices} places />
        {notices.length > 0 && (
          <IconButton label={t("Close", "关闭")} sign="×" onClick={() => notify([])} />
        )}
      </div>
    </>
  );
}

async function goToField(): Promise<void> {
  allSaved();
  await Promise.resolve(update()); // the area is drawn by then
  const field = document.getElementById(route().join("/"));
  if (!field) scrollTo(0, 0);
  field?.scrollIntoView({ block: "center" });
  field?.querySelector<HTMLElement>("input, select, button")?.focus();
}

function undoByKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !isTyping) {
    event.preventDefault();
    edit(event.shiftKey ? "redo" : "undo");
  }
}

export function startStudio(panels?: Panels): void {
  const areas = areasOf(panels);
  document.head.appendChild(document.createElement("style")).append(css, panels?.css ?? "");
  if (panels) store.wordsOf = panels.wordsOf;
  store.redraw = () => {
    // A game's panels come in a script of their own.
    const wanted = store.project?.panels;
    if (wanted && wanted !== panels?.game) {
      if (isSaving()) return;
      store.redraw = () => {};
      return location.reload();
    }
    document.documentElement.lang = t("en", "zh-CN");
    document.title = t("Minicade Studio", "Minicade 工作台");
    render(<Page areas={areas} />, document.body);
  };
  addEventListener("hashchange", goToField);
  addEventListener("keydown", undoByKey);
  addEventListener(
    "beforeunload",
    (event) => (isSaving() || isAnyHeldBack()) && event.preventDefault(),
  );
  // A file that misses its place would replace the page.
  for (const kind of ["dragover", "drop"]) addEventListener(kind, (e) => e.preventDefault());
  update();
  refresh().then(followFiles);
}
