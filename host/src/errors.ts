/** Anything may be thrown, not only an Error. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Runs a call that a game can do without. If the call is missing, throws or rejects, play goes
 * on, and what it would have given is undefined.
 */
export function optional<Result>(call: () => Result): Result | undefined {
  try {
    const result = call();
    Promise.resolve(result).catch(() => undefined);
    return result;
  } catch {
    return undefined;
  }
}
