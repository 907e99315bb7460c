/** Puts off what a touch causes but the player cannot see or hear, until its frame has been painted. */

// For when no frame comes, as on a covered page.
const LONGEST_WAIT_MS = 80;

export class AfterFrame {
  private readonly waiting: (() => void)[] = [];
  private deferring = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly showError: (error: unknown) => void) {}

  /** Work that `handle` adds will wait. At other times it is done at once. */
  during(handle: () => void): void {
    this.deferring = true;
    try {
      handle();
    } finally {
      this.deferring = false;
    }
    this.flushIn(LONGEST_WAIT_MS);
  }

  add(work: () => void): void {
    this.waiting.push(work);
    if (!this.deferring) this.flush();
  }

  /** The frame reaches the screen only once the current task has ended. */
  painted(): void {
    this.flushIn(0);
  }

  flush(): void {
    clearTimeout(this.timer);
    for (let work = this.waiting.shift(); work; work = this.waiting.shift()) {
      try {
        work();
      } catch (error) {
        this.showError(error);
      }
    }
  }

  private flushIn(ms: number): void {
    clearTimeout(this.timer);
    if (this.waiting.length) this.timer = setTimeout(() => this.flush(), ms);
  }
}
