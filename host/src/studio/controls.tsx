/** The pieces that every area is made of. */
import type { ComponentChildren as Children } from "preact";
import { useState } from "preact/hooks";
import { base64Of, failure, MAX_UPLOAD, type Problem } from "./api";
import { t } from "./language";
import { distinct, notify, problems, store } from "./store";
import type { Work } from "./work";

export function Card(props: {
  title: string;
  note?: string;
  aside?: Children;
  children?: Children;
}) {
  return (
    <section class="card">
      <header>
        <div>
          <h2>{props.title}</h2>
          {props.note && <p class="note">{props.note}</p>}
        </div>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}

export function Field(props: { label: string; hint?: Children; id?: string; children: Children }) {
  return (
    <div class="field" id={props.id}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the children hold the control */}
      <label>
        <span>{props.label}</span>
        {props.children}
      </label>
      {props.hint && <small>{props.hint}</small>}
      {props.id && <ProblemsAt field={props.id} />}
    </div>
  );
}

export function IconButton(props: {
  label: string;
  sign: string;
  disabled?: boolean;
  "aria-expanded"?: boolean;
  onClick(): void;
}) {
  const { label, sign, ...rest } = props;
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      {sign}
    </button>
  );
}

export function ProblemsAt({ field, also = [] }: { field: string; also?: Problem[] }) {
  const own = problems().filter((problem) => problem.field === field);
  return <Messages list={distinct([...own, ...also])} />;
}

export function Messages({ list, places }: { list: Problem[]; places?: boolean }) {
  if (!list.length) return null;
  const worded = list.map((problem) => ({ ...problem, message: store.wordsOf(problem) }));
  return (
    <ul class="problems">
      {worded.map(({ message, severity, file, line, field }) => (
        <li key={message} class={severity}>
          <b>{{ error: t("Error", "错误"), warning: t("Warning", "警告"), done: "✓" }[severity]}</b>
          <span>
            {places && field ? <a href={`#${field}`}>{message}</a> : message}
            {places && file && <code>{line ? `${file}:${line}` : file}</code>}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Progress<T>({ of, label }: { of: Work<T>; label: string }) {
  if (!of.running && !of.cancelled) return null;
  return (
    <div class="progress">
      <span role="status">{of.running ? label : t("Cancelled", "已取消")}</span>
      {of.running && <progress key={!of.share} aria-label={label} value={of.share} />}
      <button type="button" onClick={() => (of.running ? of.cancel() : of.start())}>
        {of.running ? t("Cancel", "取消") : t("Start again", "重新开始")}
      </button>
    </div>
  );
}

/** Takes a file that is chosen or dropped, and gives it as an action's `name` and `data`. */
export function Upload(props: {
  label: string;
  accept?: string;
  onFile(upload: { name: string; data: string }): Promise<unknown>;
}) {
  const [mood, setMood] = useState<"" | "over" | "busy">("");
  const limit = `${MAX_UPLOAD / 2 ** 20} MB`;
  async function take(file?: File): Promise<void> {
    setMood("busy");
    if (file && file.size > MAX_UPLOAD) {
      const message = t(`${file.name} is over ${limit}`, `${file.name} 超过了 ${limit}`);
      notify(failure(message).problems);
    } else if (file) await props.onFile({ name: file.name, data: await base64Of(file) });
    setMood("");
  }
  return (
    <label
      class={`upload ${mood}`}
      onDragOver={(event) => {
        event.preventDefault();
        setMood("over");
      }}
      onDragLeave={() => setMood("")}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer?.files[0]);
      }}
    >
      <input
        type="file"
        class="unseen"
        accept={props.accept ?? ".png,.jpg,.jpeg,.webp"}
        onChange={({ currentTarget: input }) => {
          take(input.files?.[0]);
          input.value = "";
        }}
      />
      <b>{mood === "busy" ? t("Reading it…", "正在读取……") : props.label}</b>
      <small>{t(`Drop or choose a file, up to ${limit}`, `拖入或选择文件，最大 ${limit}`)}</small>
    </label>
  );
}

/** An input that keeps what is typed, and gives it on Enter or when it is left. */
export function Entry(props: {
  value: string;
  label?: string;
  placeholder?: string;
  onCommit(text: string): unknown;
}) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      aria-label={props.label}
      placeholder={props.placeholder}
      value={typed ?? props.value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={async ({ currentTarget: { value } }) => {
        const isTaken = (await props.onCommit(value.trim())) !== false;
        if (isTaken) setTyped((now) => (now === value ? null : now));
      }}
    />
  );
}
