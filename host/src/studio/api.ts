/** Calls to the server. Each answers with lines of progress, and then with its result. */
import { language, t } from "./language";

export interface Problem {
  message: string;
  severity: "error" | "warning" | "done";
  file?: string | null;
  line?: number | null;
  field?: string | null;
}
export type Answer<T> = { problems: Problem[]; changed?: Record<string, [string, string]> } & (
  | { ok: true; result: T }
  | { ok: false; result?: undefined; conflict?: boolean }
);
export interface Picture {
  file: string;
  stamp: string;
}
/** The digest of each file that an edit was made from. */
export type Seen = Record<string, string>;
export interface CallOptions {
  seen?: Seen;
  signal?: AbortSignal;
  progress?: (done: number, total: number) => void;
}

export const MAX_UPLOAD = Number(document.body.dataset.maxUpload);

export const failure = (message: string): Answer<never> => ({
  ok: false,
  problems: [{ message, severity: "error" }],
});

export const unreachable = (): string =>
  t(
    "The Studio has stopped. Start it again, and open its new address.",
    "工作台已停止。请重新启动，并打开新的地址。",
  );

export async function call<T>(
  name: string,
  values: object = {},
  { seen, signal, progress }: CallOptions = {},
): Promise<Answer<T>> {
  try {
    const body = JSON.stringify({ language, arguments: values, seen });
    const response = await fetch(`actions/${name}`, { method: "POST", body, signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let [rest, answer]: [string, Answer<T>] = ["", failure(unreachable())];
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      const lines = (rest + read.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines.map((text) => JSON.parse(text))) {
        if (line.progress) progress?.(line.progress[0], line.progress[1]);
        else answer = line;
      }
    }
    return answer;
  } catch {
    return signal?.aborted ? { ok: false, problems: [] } : failure(unreachable());
  }
}

export const fileAddress = (file: string): string =>
  `files/${file.split("/").map(encodeURIComponent).join("/")}`;

export const pictureAddress = ({ file, stamp }: Picture): string =>
  `${fileAddress(file)}?${encodeURIComponent(stamp)}`;

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").replace(/^.*,/, ""));
    reader.readAsDataURL(file);
  });
}
