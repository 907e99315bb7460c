/** Playtest and Generate, for any game. */
import { useState } from "preact/hooks";
import { fileAddress } from "./api";
import { Card, Field, Messages, Progress } from "./controls";
import { t } from "./language";
import { refresh, store } from "./store";
import { work } from "./work";

interface Results {
  version: string; // of the project, when it was tested
  runs: number;
  players: Record<string, string>;
  levels: { mark: string; series: string; rates: Record<string, number>; inBand?: boolean }[];
  faults: string[];
  report: string;
}

export const playtest = work<Results>("playtest");
const generate = work<{ added: number; notes: string[] }>("generate");

const warnings = (messages: string[] = []) =>
  messages.map((message) => ({ message, severity: "warning" as const }));

export function Playtest() {
  const [runs, setRuns] = useState("");
  const { result } = playtest;
  const note = t(
    "The players are simulated. Their rates compare levels; they do not predict people's.",
    "玩家都是模拟的。通关率用于比较关卡，不能当作对真人的预测。",
  );
  return (
    <Card title={t("Playtest", "模拟试玩")} note={note}>
      <form
        class="row ends"
        onSubmit={(event) => {
          event.preventDefault();
          playtest.start({ runs: Number(runs) || null });
        }}
      >
        <Field label={t("Games for each player", "每名玩家的局数")}>
          <input
            type="number"
            min={1}
            max={10000}
            placeholder={t("As usual", "默认")}
            value={runs}
            onInput={(event) => setRuns(event.currentTarget.value)}
          />
        </Field>
        <button type="submit" class="primary">
          {t("Run the playtest", "开始试玩")}
        </button>
      </form>
      <Progress of={playtest} label={t("Playtesting", "正在模拟试玩")} />
      {result && (
        <p class="well" role="status">
          {t(`Each played ${result.runs} games a level. `, `每名玩家每关玩了 ${result.runs} 局。`)}
          {result.version !== store.project?.version &&
            t("The project has changed since. ", "项目在那之后有改动。")}
          <a href={fileAddress(result.report)} target="_blank" rel="noreferrer">
            {t("Open the report", "打开报告")}
          </a>
        </p>
      )}
      <Messages list={[...playtest.problems, ...warnings(result?.faults)]} places />
    </Card>
  );
}

const difficulties = () => [
  ["", t("Rising", "逐渐变难")],
  ["0.1", t("Easy", "简单")],
  ["0.5", t("Medium", "中等")],
  ["0.9", t("Hard", "困难")],
];

export function Generate({ whyNot }: { whyNot: string | null }) {
  const [difficulty, setDifficulty] = useState("");
  const [more, setMore] = useState("5");
  const { result } = generate;
  const note = t(
    "New levels are solved, measured and added after those that you have.",
    "新关卡会先求解、测量难度，再排在现有关卡之后。",
  );
  const title = t("Generate", "生成关卡");
  if (whyNot) return <Card title={title} note={whyNot} />;
  const values = { more: Number(more), difficulty: Number(difficulty) || null };
  return (
    <Card title={title} note={note}>
      <form
        class="row ends"
        onSubmit={(event) => {
          event.preventDefault();
          if (!generate.running) generate.start(values).then(refresh);
        }}
      >
        <Field label={t("Levels to add", "新增关卡数")}>
          <input
            type="number"
            required
            min={1}
            max={200}
            value={more}
            onInput={(event) => setMore(event.currentTarget.value)}
          />
        </Field>
        <Field label={t("Difficulty", "难度")}>
          <select value={difficulty} onChange={(event) => setDifficulty(event.currentTarget.value)}>
            {difficulties().map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        <button type="submit" class="primary">
          {t("Generate", "生成")}
        </button>
      </form>
      <Progress of={generate} label={t("Generating", "正在生成")} />
      {result && !generate.running && (
        <p class="well" role="status">
          {t(`Levels added: ${result.added}.`, `已新增 ${result.added} 关。`)}
        </p>
      )}
      <Messages list={[...generate.problems, ...warnings(result?.notes)]} places />
    </Card>
  );
}
