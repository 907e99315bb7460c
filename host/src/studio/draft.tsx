/** A form's copy of a file. It is saved as it changes, and never over a change from outside. */
import type { Problem, Seen } from "./api";
import { t } from "./language";
import { notify, ownChanges, saveInTurn, send, unsaved, update } from "./store";

const PAUSE_MS = 500;

export class Draft<T> {
  conflict = false;
  private failure: Problem[] = [];
  private pending: ((value: T) => void)[] = []; // the changes that are not saved yet
  private isSending = false;
  private timer = 0;

  /** The action takes `data`, and gives the file's new digest. */
  constructor(
    private readonly action: string,
    public value: T,
    private seen: Seen,
  ) {}

  get isHeldBack(): boolean {
    return this.conflict || this.failure.length > 0;
  }

  /** If another of the page's edits changed the file, the typing is done again on top of that. */
  follow(value: T, seen: Seen): void {
    const isOwn = Object.entries(seen).every(
      ([file, digest]) => `${ownChanges.get(file)}` === `${[this.seen[file], digest]}`,
    );
    if (!this.pending.length) Object.assign(this, { value, seen });
    else if (isOwn && !this.isSending) {
      Object.assign(this, { value: structuredClone(value), seen });
      for (const alter of this.pending) alter(this.value);
    }
  }

  change(alter: (value: T) => void): void {
    this.value = structuredClone(this.value);
    alter(this.value);
    this.pending.push(alter);
    clearTimeout(this.timer);
    this.timer = setTimeout(this.save, PAUSE_MS);
    unsaved.add(this.save);
    update();
  }

  /** Ends a conflict: over the file as it is now or, with nothing, by dropping the typing. */
  resolve(over?: Seen): void {
    Object.assign(this, { conflict: false, failure: [] });
    notify([]);
    if (over) this.seen = over;
    else this.pending = [];
    this.save();
  }

  private readonly save = (): void => {
    clearTimeout(this.timer);
    unsaved.delete(this.save);
    saveInTurn(async () => {
      const sent = this.pending.length;
      if (sent && !this.conflict) {
        this.isSending = true;
        const answer = await send<Seen>(this.action, { data: this.value }, this.seen);
        this.isSending = false;
        const pending = this.pending.slice(sent);
        if (answer.ok) Object.assign(this, { seen: answer.result, pending, failure: [] });
        else Object.assign(this, { conflict: answer.conflict, failure: answer.problems });
        if (answer.problems.length) notify(answer.problems);
      }
    });
  };
}

const drafts = new Map<string, { isHeldBack: boolean }>();

/** A file has one draft, which outlives its form so that no typing is left behind. */
export function draftOf<T>(file: string, action: string, value: T, seen: Seen): Draft<T> {
  const draft = (drafts.get(file) as Draft<T> | undefined) ?? new Draft(action, value, seen);
  drafts.set(file, draft);
  draft.follow(value, seen);
  return draft;
}

export const isAnyHeldBack = (): boolean => [...drafts.values()].some((each) => each.isHeldBack);

export function HeldBack<T>({ draft, seen }: { draft: Draft<T>; seen: Seen }) {
  if (!draft.isHeldBack) return null;
  return (
    <div class="banner warning sticky" role="alert">
      <p>
        {draft.conflict &&
          t("This file was changed outside the page. ", "这个文件在页面之外被改动了。")}
        {t("Your last edits are not saved.", "你最近的编辑还没有保存。")}
      </p>
      <button type="button" onClick={() => draft.resolve()}>
        {t("Use the file", "以文件为准")}
      </button>
      <button type="button" onClick={() => draft.resolve(seen)}>
        {t("Save mine over it", "用我的覆盖")}
      </button>
    </div>
  );
}
