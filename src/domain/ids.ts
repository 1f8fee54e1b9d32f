const FIRST_SECOND = Date.UTC(2026, 0) / 1000;

/** Counted in seconds, so that a deleted course's id, which its students still hold, is not given again. */
export function newId(highest: number, now: Date): number {
  return Math.max(highest + 1, Math.floor(now.getTime() / 1000) - FIRST_SECOND);
}
