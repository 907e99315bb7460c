/** A ranking's scores, as they are stored and as they are ordered. */

export interface Score {
  /** "" unless the ranking is daily. */
  day: string;
  score: number;
}

/** The fields of `submit_score`, from `core/friends.py`. */
export interface Submission {
  key: string;
  lowestWins: boolean;
  best: Score | null;
}

export interface Friend {
  name: string;
  score: number;
  isPlayer: boolean;
  avatar?: CanvasImageSource;
}

/** The `wxgame` field is the form that WeChat's own game centre reads. */
export function storedValue({ day, score }: Score, now: number): string {
  return JSON.stringify({ wxgame: { score, update_time: Math.floor(now / 1000) }, day, at: now });
}

export function readValue(value: string | undefined): Score | undefined {
  try {
    const { wxgame, day = "" } = JSON.parse(value ?? "");
    return Number.isFinite(wxgame.score) ? { day: String(day), score: wxgame.score } : undefined;
  } catch {
    return undefined;
  }
}

export function isBetter(mine: Score, stored: Score | undefined, lowestWins: boolean): boolean {
  if (!stored || mine.day !== stored.day) return !stored || mine.day > stored.day;
  return lowestWins ? mine.score < stored.score : mine.score > stored.score;
}

export function ordered(friends: Friend[], lowestWins: boolean): Friend[] {
  const sign = lowestWins ? 1 : -1;
  return [...friends].sort((a, b) => sign * (a.score - b.score) || +b.isPlayer - +a.isPlayer);
}
