/** Any game's levels, with their pictures and pass rates. */
import { useState } from "preact/hooks";
import type { Seen } from "./api";
import { Card, IconButton, Messages, Progress } from "./controls";
import { percent, t } from "./language";
import { Generate, Playtest, playtest } from "./level-tools";
import { preview } from "./preview";
import { edit, store } from "./store";
import { useQuery } from "./work";

interface Level {
  id: string;
  file?: string; // of a level that can be moved and dropped
  par?: number | null;
}
interface Listing {
  version: string;
  folder: string;
  levels: Level[];
  dropped: Level[];
  canGenerate: boolean;
  seen: Seen;
}

const PAGE = 12;
const nameOf = ({ id, file }: Level): string => file?.replace(/^.*\/|\.json$/g, "") ?? id;

function Rates({ id }: { id: string }) {
  const results = playtest.result;
  const level = results?.levels.find((each) => each.level === id);
  if (!results || !level) return null;
  return (
    <dl class="rates">
      {Object.entries(level.players).map(([player, { passRate }]) => (
        <div key={player} style={{ "--rate": percent(passRate) }}>
          <dt>{results.players[player]}</dt>
          <dd>{percent(passRate)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Levels({ listing, reload }: { listing: Listing; reload(): void }) {
  const [wanted, setPage] = useState(0);
  const pages = Math.ceil(listing.levels.length / PAGE);
  const first = Math.max(0, Math.min(wanted, pages - 1)) * PAGE;
  const shown = listing.levels.slice(first, first + PAGE);
  const ids = shown.map((level) => level.id);
  const pictures = useQuery<Record<string, string>>("pictures", { ids }, listing.version);
  const order = listing.levels.filter((level) => level.file).map((level) => level.id);
  const dropped = listing.dropped.map((level) => level.id);
  const without = (list: string[], id: string) => list.filter((other) => other !== id);
  const arrange = (order: string[], dropped: string[]) =>
    edit("arrange", { folder: listing.folder, order, dropped }, { seen: () => listing.seen }).then(
      reload,
    );
  function move(id: string, by: number): void {
    const moved = without(order, id);
    moved.splice(order.indexOf(id) + by, 0, id);
    arrange(moved, dropped);
  }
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
              {at + 1}–{Math.min(at + PAGE, listing.levels.length)}
            </button>
          ))}
        </div>
      )}
      <Messages list={pictures.problems} places />
      <ol class="levels">
        {shown.map((level, at) => {
          const [{ id }, name, picture] = [level, nameOf(level), pictures.result?.[level.id]];
          return (
            <li key={id}>
              <button type="button" class="shot" onClick={() => preview(id)}>
                {picture ? <img src={picture} alt="" /> : <span class="blank" />}
                <b>
                  {first + at + 1} · {name}
                </b>
              </button>
              {level.par && <small>{t(`Par ${level.par}`, `标准步数 ${level.par}`)}</small>}
              <Rates id={id} />
              {level.file && (
                <div class="row">
                  <IconButton
                    label={t(`Move ${name} earlier`, `把 ${name} 前移`)}
                    sign="←"
                    disabled={id === order[0]}
                    onClick={() => move(id, -1)}
                  />
                  <IconButton
                    label={t(`Move ${name} later`, `把 ${name} 后移`)}
                    sign="→"
                    disabled={id === order[order.length - 1]}
                    onClick={() => move(id, 1)}
                  />
                  <IconButton
                    label={t(`Drop ${name}`, `弃用 ${name}`)}
                    sign="×"
                    onClick={() => arrange(without(order, id), [...dropped, id])}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <div class="tabs">
        {listing.dropped.map((level) => (
          <button
            type="button"
            key={level.id}
            onClick={() => arrange([...order, level.id], without(dropped, level.id))}
          >
            {t("Bring back", "恢复")} {nameOf(level)}
          </button>
        ))}
      </div>
    </>
  );
}

export function LevelList() {
  const listing = useQuery<Listing>("levels", {}, store.project?.version);
  const editor = t(
    " If the game has an editor, open it there: its “Save file” adds the level to the project.",
    "如果游戏有编辑器，可以在预览里打开，点“保存文件”就会把关卡加入项目。",
  );
  const note = t("Choose a level to play it in the preview.", "点一个关卡，就能在预览里玩。");
  return (
    <>
      <Playtest />
      {listing.result?.canGenerate && <Generate />}
      <Card title={t("All levels", "全部关卡")} note={note + (store.project?.panels ? "" : editor)}>
        {!listing.result && <Progress of={listing} label={t("Preparing levels", "正在准备关卡")} />}
        <Messages list={listing.problems} places />
        {listing.result && <Levels listing={listing.result} reload={() => listing.start()} />}
      </Card>
    </>
  );
}
