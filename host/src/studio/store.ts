/** What the page shows. The project's part is only ever a copy of what its files say. */
import { type Answer, call, type Picture, type Problem, type Seen } from "./api";

export interface GameCard {
  id: string;
  title: string;
  blurb: string;
}
export interface Project {
  folder: string;
  name: string;
  version: string;
  canUndo: boolean;
  canRedo: boolean;
  phone: { url: string; code: string } | null;
  games?: GameCard[]; // while the folder is no project yet
  game?: GameCard | null;
  panels?: string | null;
  settings?: Record<string, unknown>;
  seen?: Seen;
  icon?: Picture | null;
  problems?: Problem[];
  fields?: Record<string, Record<number, string>>; // the input that each file has from each line on
  own?: unknown; // the state of the game's panels
}

export const store = {
  project: null as Project | null,
  previewLevel: "",
  editorKeys: null as string[] | null, // while the preview shows the game's editor
  buildProblems: [] as Problem[],
  notices: [] as Problem[],
  saving: 0,
  connected: true,
  redraw: (): void => {},
  wordsOf: (problem: Problem): string => problem.message, // a game's panels may word it better
};

let isDrawDue = false;

export function update(changes: Partial<typeof store> = {}): void {
  Object.assign(store, changes);
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    store.redraw();
  });
}

export const notify = (notices: Problem[]): void => update({ notices });

/** Each saves a form's typing at once. */
export const unsaved = new Set<() => void>();
let queue: Promise<unknown> = Promise.resolve();

/** Edits and reads go one at a time, so that none works from an older state. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result;
  return result;
}

export function allSaved(): Promise<unknown> {
  for (const save of [...unsaved]) save();
  return queue;
}

async function reload(): Promise<void> {
  const answer = await call<Project>("state");
  update(answer.ok ? { project: answer.result } : { notices: answer.problems });
}

export const refresh = (): Promise<void> => inTurn(reload);

/** The page says that it is saving, from now until this ends. */
export function whileSaving<T>(saving: Promise<T>): Promise<T> {
  update({ saving: store.saving + 1 });
  return saving.finally(() => update({ saving: store.saving - 1 }));
}

export const saveInTurn = <T>(task: () => Promise<T>): Promise<T> => whileSaving(inTurn(task));

/** For each file, the digests that the page's last edit of it began from and left. */
export const ownChanges = new Map<string, [string, string]>();

export async function send<T>(name: string, values: object, seen?: Seen): Promise<Answer<T>> {
  const answer = await call<T>(name, values, { seen });
  for (const [file, digests] of Object.entries(answer.changed ?? {})) ownChanges.set(file, digests);
  await reload();
  return answer;
}

/** Functions are asked when the edit's turn comes. Problems are shown, unless it is `quiet`. */
export function edit<T>(
  name: string,
  values: object | (() => object) = {},
  { seen, quiet }: { seen?: () => Seen | undefined; quiet?: boolean } = {},
): Promise<Answer<T>> {
  allSaved();
  return saveInTurn(async () => {
    const answer = await send<T>(name, typeof values === "function" ? values() : values, seen?.());
    notify(quiet ? [] : answer.problems);
    return answer;
  });
}

export function withField(problem: Problem): Problem {
  const lines = Object.entries(store.project?.fields?.[problem.file ?? ""] ?? {});
  const [, field] = lines.filter(([line]) => Number(line) <= (problem.line ?? 0)).pop() ?? [];
  return { ...problem, field };
}

export const problems = (): Problem[] =>
  distinct([...(store.project?.problems ?? []), ...store.buildProblems]).map(withField);

export function distinct(all: Problem[]): Problem[] {
  const same = (a: Problem, b: Problem) =>
    a.message === b.message && a.file === b.file && a.line === b.line;
  return all.filter((problem, at) => all.findIndex((other) => same(problem, other)) === at);
}

/** Takes in what an editor, a command or git has changed. */
export async function followFiles(): Promise<never> {
  for (let last = ""; ; await new Promise((resolve) => setTimeout(resolve, 700))) {
    const response = await fetch("version").catch(() => null);
    const version = response?.ok ? await response.text().catch(() => "") : "";
    if (Boolean(version) !== store.connected) update({ connected: Boolean(version) });
    if (version && version !== last) {
      await inTurn(async () => version === store.project?.version || reload());
    }
    last = version;
  }
}
