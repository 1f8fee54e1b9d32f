import { isShownAt, timetableOf } from '#src/domain/timetable.ts';

export interface TimedAttributes {
  'data-when': string;
  hidden: boolean;
}

/**
 * The attributes of an element that shows only at certain times. It is built as of `now`; from then on
 * server/site/timed-pages.ts and browser/timed.ts keep it right.
 */
export function shownWhen(
  changes: number[],
  isShown: (moment: number) => boolean,
  now: number,
): TimedAttributes {
  const timetable = timetableOf(changes, isShown);
  return { 'data-when': timetable.join(), hidden: !isShownAt(timetable, now) };
}
