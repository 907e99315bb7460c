/** The Levels area: each level's size and target, beside what was measured. */
import { useState } from "preact/hooks";
import { Card, IconButton, Messages, ProblemsAt, Progress } from "studio/controls";
import { percent, t } from "studio/language";
import { preview } from "studio/preview";
import { withField } from "studio/store";
import { useQuery } from "studio/work";
import { WithCity } from "./chooser";
import { Curve, type Measured } from "./curve";
import { Cells, headings } from "./level-cells";
import { LevelMore } from "./level-more";
import { type Alter, content, type Editing, type Level, records } from "./model";
import { PileEditor } from "./pile";

const STORY_LEVELS = 6;

function LevelsForm({ city, draft }: Editing) {
  const levels = records(draft.value.levels);
  const source = city.seen;
  const measuring = useQuery<Measured[]>("measure", { city: city.id }, source);
  const [open, setOpen] = useState<number | null>(null);
  const [more, setMore] = useState<number | null>(null);
  const rows = measuring.failed ? [] : (measuring.result ?? []);
  const replace = (next: Level[]) => draft.change((pack) => Object.assign(pack, { levels: next }));
  const alter =
    (at: number): Alter =>
    (changes) => {
      draft.change((pack) => Object.assign(records(pack.levels)[at] ?? {}, changes));
      preview(`${city.id}-${at + 1}`);
    };
  function move(from: number, to: number | null): void {
    const next = levels.filter((_, at) => at !== from);
    if (to !== null) next.splice(to, 0, ...levels.slice(from, from + 1));
    replace(next);
    setMore(to);
    setOpen(null);
  }
  function add(): void {
    const id = Math.max(0, ...levels.map((level) => Number(level.id) || 0)) + 1;
    const size = { elementCount: 12, piecesPerElement: 6, layers: 5, density: "high" };
    replace([...levels, { id, ...size, targetPassRate: "40%" }]);
  }
  const note = t(
    "Simulated players' pass rates over all of each level's deals. The band is for the reference player.",
    "模拟玩家在每关所有牌局上的平均通关率。色带是参考玩家的目标区间。",
  );
  // A row keeps its inputs, and so the focus, when it moves. A pack may repeat an id.
  const ids = levels.map(({ id }, at) =>
    levels.findIndex((one) => one.id === id) < at ? at : `id ${id}`,
  );
  const opened = open === null ? undefined : levels[open];
  return (
    <>
      <Card title={t("Difficulty", "难度曲线")} note={note}>
        {measuring.result && (
          <Curve rows={measuring.result} isOld={measuring.failed || measuring.running} />
        )}
        <div class="measuring">
          <Progress of={measuring} label={t("Dealing and measuring", "正在发牌并测量")} />
          {!measuring.running && <Messages list={measuring.problems.map(withField)} places />}
        </div>
      </Card>
      <Card title={t("Levels", "关卡")}>
        <div class="wide">
          <table class="level-table">
            <thead>
              <tr>
                <th scope="col">{t("Play", "试玩")}</th>
                {Object.values(headings()).map((heading) => (
                  <th scope="col" key={heading}>
                    {heading}
                  </th>
                ))}
                <th scope="col">{t("Rate", "实测")}</th>
                <th scope="col">{t("With props", "用道具")}</th>
                <th scope="col">{t("Pile", "牌堆")}</th>
              </tr>
            </thead>
            {levels.map((level, at) => {
              const [number, field, row] = [at + 1, `levels/${city.id}/${at}`, rows[at]];
              return (
                <tbody key={ids[at]} id={field}>
                  <tr>
                    <th scope="row">
                      <IconButton
                        label={t(`Play level ${number}`, `试玩第 ${number} 关`)}
                        sign={`${number}`}
                        onClick={() => preview(`${city.id}-${number}`)}
                      />
                    </th>
                    <Cells {...{ level, number, row }} alter={alter(at)} />
                    <td>{row?.rates ? percent(row.rates[0]) : "–"}</td>
                    <td>{row?.rates ? percent(row.rates[2]) : "–"}</td>
                    <td class="row">
                      <IconButton
                        label={t(`Build level ${number} by hand`, `手工搭建第 ${number} 关`)}
                        sign="▦"
                        onClick={() => setOpen(at)}
                      />
                      <IconButton
                        label={t(`More for level ${number}`, `第 ${number} 关的更多设置`)}
                        sign="⋯"
                        aria-expanded={more === at}
                        onClick={() => setMore(more === at ? null : at)}
                      />
                    </td>
                  </tr>
                  <tr>
                    <td colSpan={10}>
                      {more === at && (
                        <LevelMore
                          level={level}
                          alter={alter(at)}
                          earlier={at > 0 ? () => move(at, at - 1) : undefined}
                          later={number < levels.length ? () => move(at, at + 1) : undefined}
                          remove={levels.length > STORY_LEVELS ? () => move(at, null) : undefined}
                        />
                      )}
                      <ProblemsAt field={field} also={row?.problems} />
                    </td>
                  </tr>
                </tbody>
              );
            })}
          </table>
        </div>
        <div>
          <button type="button" disabled={levels.length >= content().limits.levels} onClick={add}>
            {t("Add a level", "添加关卡")}
          </button>
        </div>
      </Card>
      {open !== null && opened && (
        <PileEditor
          key={open}
          level={opened}
          number={open + 1}
          alter={alter(open)}
          row={rows[open]}
          measuring={measuring}
        />
      )}
    </>
  );
}

export const LevelsArea = () => <WithCity view={LevelsForm} />;
