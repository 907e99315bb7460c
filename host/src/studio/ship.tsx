/** The Ship area: the exports with their sizes, and the game on a phone. */
import { fileAddress } from "./api";
import { Card, Messages, Progress } from "./controls";
import { t } from "./language";
import { refresh, store } from "./store";
import { work } from "./work";

interface Exported {
  file: string;
  path: string;
  bytes: number;
  sizes: Record<string, number>;
  budget?: number;
  checklist?: string;
  packages?: { name: string; bytes: number; budget: number }[];
}

const exports = {
  wechat: work<Exported>("export"),
  html: work<Exported>("export"),
  site: work<Exported>("export"),
};
const phone = work("phone");

const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${+(bytes / 1e6).toFixed(2)} MB`;

function partName(name: string): string {
  const names = new Map([
    ["main", t("Main package", "主包")],
    ["game", t("The game", "游戏本体")],
    ["runtime", t("Python runtime", "Python 运行时")],
    ["host", t("Page and engine", "页面与引擎")],
    ["site", t("Site files", "网站文件")],
  ]);
  const worded = name
    .replace(/^package /, t("Content: ", "内容："))
    .replace(/^sub-/, t("Subpackage: ", "分包："));
  return names.get(name) ?? worded;
}

function Sizes({ of }: { of: Exported }) {
  const total = { name: t("In all", "合计"), bytes: of.bytes, budget: of.budget };
  const parts = Object.entries(of.sizes).map(([name, bytes]) => ({ name, bytes, budget: 0 }));
  const largest = parts.sort((a, b) => b.bytes - a.bytes).slice(0, 5);
  return (
    <table class="sizes">
      <tbody>
        {[...(of.packages ?? largest), total].map(({ name, bytes, budget }) => (
          <tr key={name}>
            <th scope="row">{partName(name)}</th>
            <td>
              <meter aria-label={partName(name)} value={bytes} max={budget || of.bytes} />
            </td>
            <td>{budget ? `${size(bytes)} / ${size(budget)}` : size(bytes)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Target(props: { target: keyof typeof exports; title: string; note: string }) {
  const { target, title, note } = props;
  const job = exports[target];
  const done = job.running || job.failed || job.cancelled ? undefined : job.result;
  const button = (
    <button
      type="button"
      class="primary"
      aria-label={t(`Export: ${title}`, `导出：${title}`)}
      onClick={() => job.running || job.start({ target })}
    >
      {t("Export", "导出")}
    </button>
  );
  return (
    <Card title={title} note={note} aside={button}>
      <Progress of={job} label={t("Exporting", "正在导出")} />
      {!job.running && <Messages list={job.problems} places />}
      {done && (
        <>
          <p class="well" role="status">
            {t("Written to ", "已写入 ")}
            <code>{done.path}</code>{" "}
            {target === "html" && (
              <a href={fileAddress(done.file)} download>
                {t("Download", "下载")}
              </a>
            )}
            {done.checklist && <br />}
            {done.checklist &&
              t(
                `Read ${done.checklist} in it before you upload.`,
                `上传前请阅读其中的 ${done.checklist}。`,
              )}
          </p>
          <Sizes of={done} />
        </>
      )}
    </Card>
  );
}

function OnAPhone() {
  const served = store.project?.phone;
  const button = (
    <button type="button" onClick={() => phone.start({ on: !served }).then(refresh)}>
      {served ? t("Stop", "停止") : t("Show a QR code", "显示二维码")}
    </button>
  );
  const note = t(
    "Serves the game alone to anyone on this network, until you stop it.",
    "只把游戏提供给同一网络里的设备，直到你停止为止。",
  );
  return (
    <Card title={t("On a phone", "在手机上玩")} note={note} aside={button}>
      <Progress of={phone} label={t("Preparing", "正在准备")} />
      <Messages list={phone.problems} places />
      {served && (
        <div class="row">
          <img class="qr" src={served.code} alt={t("QR code", "二维码")} />
          <p>
            <code>{served.url}</code>
            <br />
            {t(
              "The certificate is self-signed, so the browser warns once: choose to go on.",
              "证书是自签名的，浏览器会警告一次，请选择继续访问。",
            )}
          </p>
        </div>
      )}
    </Card>
  );
}

export function Ship() {
  return (
    <>
      <Target
        target="wechat"
        title={t("WeChat mini-game", "微信小游戏")}
        note={t("A folder to import in WeChat DevTools.", "一个文件夹，用微信开发者工具导入。")}
      />
      <Target
        target="html"
        title={t("One HTML file", "单个 HTML 文件")}
        note={t("It runs on a double click, with no network.", "双击即可运行，不需要联网。")}
      />
      <Target
        target="site"
        title={t("Web site", "网站")}
        note={t(
          "It installs to the home screen and works offline.",
          "可添加到主屏幕，离线也能玩。",
        )}
      />
      <OnAPhone />
    </>
  );
}
