/**
 * When a part of a page shows: the moments, in milliseconds, at which it appears and disappears in
 * turn. The build works them out, so that the server and the browser only compare numbers.
 */
export type Timetable = number[];

export function readTimetable(text: string): Timetable {
  return text.split(',').filter(Boolean).map(Number);
}

export function isShownAt(timetable: Timetable, now: number): boolean {
  return timetable.filter((moment) => moment <= now).length % 2 === 1;
}

/** `isShown` may change only at the given moments. */
export function timetableOf(changes: number[], isShown: (now: number) => boolean): Timetable {
  const timetable: Timetable = [];
  for (const moment of [0, ...changes].sort((a, b) => a - b)) {
    if (isShown(moment) !== (timetable.length % 2 === 1)) timetable.push(moment);
  }
  return timetable;
}
