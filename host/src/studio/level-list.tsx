/** Any game's levels, with their pictures and pass rates. */
import { useState } from "preact/hooks";
import type { Seen } from "./api";
import { Card, IconButton, Messages, Progress } from "./controls";
import { percent, t } from "./language";
import { Generate, Playtest, playtest } from "./level-tools";
import { openEditor, preview } from "./preview";
import { edit, store } from "./store";
import { useQuery } from "./work";

/** One of the project's own levels, which can be moved and dropped. */
interface Own {
  name: string; // in `order.toml`
  label: string;
}
interface Level extends Partial<Own> {
  id: string;
  par: number | null;
  mark: string; // changes with the level, whatever its place
}
interface Picture {
  mark: string;
  address: string;
}
interface Listing {
  version: string;
  folder: string;
  levels: Level[];
  dropped: Own[];
  seen: Seen;
  editorKeys: string[];
  noOrder: string | null;
  noGenerate: string | null;
  noEditor: string | null;
}

const PAGE = 12;

function Rates({ mark }: Level) {
  const { levels = [], players = {} } = playtest.result ?? {};
  const own = levels.filter((each) => each.mark === mark);
  const tests = [...new Map(own.map((each) => [each.series, each])).values()];
  return (
    <>
      {tests.map(({ series, rates, inBand }) => (
        <div key={series}>
          {tests.length > 1 && <small>{series}</small>}
          <dl class="rates">
            {Object.entries(rates).map(([player, rate]) => (
              <div key={player} style={{ "--rate": percent(rate) }}>
                <dt>{players[player]}</dt>
                <dd>{percent(rate)}</dd>
              </div>
            ))}
          </dl>
          {inBand === false && <small class="short">{t("Outside its band", "不在目标区间")}</small>}
        </div>
      ))}
    </>
  );
}

function Pictures(props: { levels: Level[]; listing: Listing; arrange: Arrange }) {
  const { levels, listing, arrange } = props;
  const previewed = levels.findIndex((level) => level.id === store.previewLevel);
  const [wanted, setPage] = useState(Math.floor(previewed / PAGE));
  const pages = Math.ceil(levels.length / PAGE);
  const first = Math.max(0, Math.min(wanted, pages - 1)) * PAGE;
  const shown = levels.slice(first, first + PAGE);
  const ids = shown.map((level) => level.id);
  const pictures = useQuery<Record<string, Picture>>("pictures", { ids }, listing.version);
  const place = (level: Level) => listing.levels.indexOf(level) + 1;
  return (
    <>
      {pages > 1 && (
        <div class="tabs">
          {Array.from({ length: pages }, (_, page) => page * PAGE).map((at) => (
            <button
              type="button"
              key={at}
              aria-pressed={at === first}
              onClick={() => setPage(at / PAGE)}
            >
              {at + 1}–{Math.min(at + PAGE, levels.length)}
            </button>
          ))}
        </div>
      )}
      <Messages list={pictures.problems} places />
      <ol class="levels">
        {shown.map((level) => {
          const { id, name, label = id } = level;
          const picture = pictures.result?.[id];
          return (
            <li key={name ?? id}>
              <button type="button" class="shot" onClick={() => preview(id)}>
                {picture?.mark === level.mark ? (
                  <img src={picture.address} alt="" />
                ) : (
                  <span class="blank" />
                )}
                <b>{[...new Set([`${place(level)}`, label])].join(" · ")}</b>
              </button>
              {name && <Moves own={{ name, label }} {...{ listing, arrange }} />}
              {level.par && <small>{t(`Par ${level.par}`, `标准步数 ${level.par}`)}</small>}
              <Rates {...level} />
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** Puts a level at a place among the project's own, or drops it. */
type Arrange = (name: string, place: number | null) => void;

const orderOf = ({ levels }: Listing): string[] => levels.flatMap(({ name }) => name ?? []);

function Moves({ own, listing, arrange }: { own: Own; listing: Listing; arrange: Arrange }) {
  const [{ name, label }, order] = [own, orderOf(listing)];
  const at = order.indexOf(name);
  return (
    <div class="row">
      <IconButton
        label={t(`Move ${label} earlier`, `把 ${label} 前移`)}
        sign="←"
        disabled={at === 0}
        onClick={() => arrange(name, at - 1)}
      />
      <IconButton
        label={t(`Move ${label} later`, `把 ${label} 后移`)}
        sign="→"
        disabled={at === order.length - 1}
        onClick={() => arrange(name, at + 1)}
      />
      <IconButton
        label={t(`Drop ${label}`, `弃用 ${label}`)}
        sign="×"
        onClick={() => arrange(name, null)}
      />
    </div>
  );
}

function Levels({ listing, reload }: { listing: Listing; reload(): Promise<void> }) {
  const [isBusy, setBusy] = useState(false);
  const arrange: Arrange = async (name, place) => {
    if (isBusy) return; // the list on the page is about to change
    setBusy(true);
    const order = orderOf(listing).filter((other) => other !== name);
    const dropped = listing.dropped.map((own) => own.name).filter((other) => other !== name);
    if (place === null) dropped.push(name);
    else order.splice(place, 0, name);
    await edit("arrange", { folder: listing.folder, order, dropped }, { seen: () => listing.seen });
    await reload();
    setBusy(false);
  };
  const { noOrder, noEditor } = listing;
  const own = listing.levels.filter((level) => level.name);
  const others = listing.levels.filter((level) => !level.name);
  const play = t("Choose a level to play it in the preview. ", "点一个关卡，就能在预览里玩。");
  const save = t(
    "The editor's “Save file” adds a level to the project; its drafts go when the preview shows something else.",
    "在编辑器里点“保存文件”，关卡就会加入项目；预览切换后，草稿不会保留。",
  );
  const editor = !noEditor && (
    <button
      type="button"
      disabled={Boolean(store.editorKeys)}
      onClick={() => openEditor(listing.editorKeys)}
    >
      {t("Open the editor", "打开编辑器")}
    </button>
  );
  const all = t("All levels", "全部关卡");
  const builtIn = t(
    "They come with the game, so they cannot be moved or dropped.",
    "它们是游戏自带的，不能移动或弃用。",
  );
  return (
    <>
      <Card
        title={noOrder ? all : t("Your levels", "你的关卡")}
        note={play + (noOrder ?? noEditor ?? save)}
        aside={editor}
      >
        {!noOrder && !own.length && (
          <p class="empty">{t("You have none yet.", "你还没有自己的关卡。")}</p>
        )}
        <div class="stack" aria-busy={isBusy}>
          <Pictures levels={noOrder ? listing.levels : own} {...{ listing, arrange }} />
          <div class="tabs">
            {listing.dropped.map(({ name, label }) => (
              <button type="button" key={name} onClick={() => arrange(name, own.length)}>
                {t("Bring back", "恢复")} {label}
              </button>
            ))}
          </div>
        </div>
      </Card>
      {!noOrder && others.length > 0 && (
        <Card title={t("Built-in levels", "内置关卡")} note={builtIn}>
          <Pictures levels={others} {...{ listing, arrange }} />
        </Card>
      )}
    </>
  );
}

export function LevelList() {
  const listing = useQuery<Listing>("levels", {}, store.project?.version);
  const { result, problems } = listing;
  return (
    <>
      <Playtest />
      {result && <Generate whyNot={result.noGenerate} />}
      {(!result || problems.length > 0) && (
        <Card title={t("Levels", "关卡")}>
          <Progress of={listing} label={t("Preparing levels", "正在准备关卡")} />
          <Messages list={problems} places />
        </Card>
      )}
      {result && <Levels listing={result} reload={() => listing.start()} />}
    </>
  );
}
