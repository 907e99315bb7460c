/** Long work, which shows its progress and can be cancelled. */
import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Problem } from "./api";
import { language } from "./language";
import { allSaved, update } from "./store";

export interface Work<T> {
  running: boolean;
  share?: number; // of the work that is done, once that is known
  result?: T; // the last that succeeded
  failed: boolean;
  cancelled: boolean;
  problems: Problem[];
  /** `after` runs once the work has succeeded, also when that is after starting again. */
  start(values?: object, after?: () => unknown): Promise<void>;
  cancel(): void;
}

class Job<T> implements Work<T> {
  running = false;
  share?: number;
  result?: T;
  failed = false;
  cancelled = false;
  problems: Problem[] = [];
  private controller?: AbortController;
  private values: object = {};
  private after?: () => unknown;

  constructor(private readonly action: string) {}

  async start(values = this.values, after = this.after): Promise<void> {
    this.controller?.abort();
    this.controller = new AbortController();
    Object.assign(this, { values, after });
    const { signal } = this.controller;
    this.set({ running: true, cancelled: false, share: undefined });
    await allSaved();
    const progress = (done: number, total: number) =>
      this.set({ share: done ? done / total : undefined });
    const answer = await call<T>(this.action, values, { signal, progress });
    if (signal.aborted) return;
    const result = answer.ok ? answer.result : this.result;
    this.set({ running: false, failed: !answer.ok, problems: answer.problems, result });
    if (answer.ok) await after?.();
  }

  cancel(): void {
    this.controller?.abort();
    this.set({ running: false, cancelled: true });
  }

  private set(changes: Partial<Work<T>>): void {
    Object.assign(this, changes);
    update();
  }
}

/** Make it outside any component, so that it goes on while another area is open. */
export const work = <T>(action: string): Work<T> => new Job<T>(action);

/**
 * Work that starts by itself, and again whenever `source` changes. If it `finishes`, it is not cut
 * short for that, since steady typing would otherwise never let it end.
 */
export function useQuery<T>(
  action: string,
  values: object,
  source: unknown,
  { finishes = false } = {},
): Work<T> {
  const [job] = useState(() => new Job<T>(action));
  const started = useRef("");
  const key = JSON.stringify([values, source, language]);
  const mustWait = finishes && job.running;
  useEffect(() => {
    if (mustWait || started.current === key) return;
    const start = () => {
      started.current = key;
      job.start(values);
    };
    const timer = setTimeout(start, started.current ? 300 : 0);
    return () => clearTimeout(timer);
  }, [key, mustWait]);
  useEffect(() => () => void setTimeout(() => job.cancel()), []);
  return job;
}
