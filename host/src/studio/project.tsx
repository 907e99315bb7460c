/** The Project area: `minicade.toml`, and every problem. */
import { useState } from "preact/hooks";
import { type Problem, pictureAddress } from "./api";
import { Card, Entry, Field, Messages, ProblemsAt, Upload } from "./controls";
import { language, t } from "./language";
import { edit, type Project, problems, store } from "./store";

type Titles = { en?: string; zh?: string };

const setting = (key: string): unknown => store.project?.settings?.[key];
const seen = () => store.project?.seen;
const set = (key: string, value: unknown, quiet = false) =>
  edit("set", { key, value }, { seen, quiet });

function titles(): Titles {
  const title = setting("title") ?? {};
  return typeof title === "object" ? (title as Titles) : { en: `${title}`, zh: `${title}` };
}

export const projectTitle = (project: Project): string =>
  String(titles()[language] ?? titles().en ?? titles().zh ?? project.name);

function Setting(props: { name: string; label: string; example?: string; part?: keyof Titles }) {
  const { name, part } = props;
  const [refusal, setRefusal] = useState<Problem[]>([]);
  async function commit(text: string): Promise<boolean> {
    const both = part && { ...titles(), [part]: text || undefined };
    const answer = await set(name, both ? (both.en || both.zh ? both : null) : text || null, true);
    setRefusal(answer.problems);
    return answer.ok;
  }
  const value = String((part ? titles()[part] : setting(name)) ?? "");
  return (
    <div>
      <Field label={props.label} id={part === "en" ? undefined : `project/${name}`}>
        <Entry value={value} placeholder={props.example} onCommit={commit} />
      </Field>
      <div role="status">
        <Messages list={refusal} />
      </div>
    </div>
  );
}

function Switch({ name, label }: { name: string; label: string }) {
  const [wanted, setWanted] = useState<boolean | null>(null);
  async function flip(isOn: boolean): Promise<void> {
    setWanted(isOn);
    await set(name, isOn || null);
    setWanted(null);
  }
  return (
    <div id={`project/${name}`}>
      <label class="switch">
        <input
          type="checkbox"
          checked={wanted ?? setting(name) === true}
          onChange={(event) => flip(event.currentTarget.checked)}
        />
        {label}
      </label>
      <ProblemsAt field={`project/${name}`} />
    </div>
  );
}

export function ProjectArea() {
  const { icon, game, folder } = store.project ?? {};
  const usualIcon = game && `icons/${game.id}`;
  const usual = t("The game's own", "沿用游戏原名");
  const adUnit = "adunit-0123456789abcdef";
  return (
    <>
      <Card title={t("Problems", "问题")}>
        <Messages list={problems()} places />
        {!problems().length && <p class="well">{t("No problems.", "没有问题。")}</p>}
      </Card>
      <Card title={t("Your game", "你的游戏")} note={folder}>
        <div class="fields">
          <Setting name="title" part="zh" label={t("Chinese title", "中文标题")} example={usual} />
          <Setting name="title" part="en" label={t("English title", "英文标题")} example={usual} />
          <Setting name="version" label={t("Version", "版本")} example="1.0.0" />
          <Setting name="web.url" label={t("Web address", "网址")} example="https://…" />
        </div>
        <div class="row" id="project/icon">
          {(icon || usualIcon) && (
            <img class="app-icon" src={icon ? pictureAddress(icon) : `${usualIcon}`} alt="" />
          )}
          <Upload label={t("Icon", "图标")} onFile={(file) => edit("icon", file, { seen })} />
        </div>
        <ProblemsAt field="project/icon" />
        {game && <Switch name="extend" label={t("Keep the built-in content", "保留内置的内容")} />}
      </Card>
      <Card
        title={t("WeChat and services", "微信与服务")}
        note={t("Nothing is sent until you turn a service on.", "不开启服务，就不会发送任何数据。")}
      >
        <div class="fields">
          <Setting name="wechat.appid" label="AppID" example="wx0123456789abcdef" />
          <Setting name="wechat.age" label={t("Age rating", "适龄提示")} example="8 / 12 / 16" />
          <Setting
            name="wechat.rewarded_ad"
            label={t("Rewarded video's ad unit", "激励视频广告位")}
            example={adUnit}
          />
          <Setting
            name="wechat.interstitial_ad"
            label={t("Interstitial's ad unit", "插屏广告位")}
            example={adUnit}
          />
          <Switch name="wechat.ranking" label={t("Friends' ranking", "好友排行榜")} />
          <Switch name="wechat.events" label={t("Report level events", "上报关卡事件")} />
          <Setting
            name="web.script"
            label={t("Services' script for the web", "网页版的服务脚本")}
            example="bridge.js"
          />
        </div>
      </Card>
    </>
  );
}
