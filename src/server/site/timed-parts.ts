import { isShownAt, readTimetable } from '#src/domain/timetable.ts';

const TIMED_PART = / data-when(?:="([\d,]*)")?( hidden(?:="")?)?/g;

/** Markup with its `data-when` parts shown or hidden as they are now, and the moment at which one next changes. */
export function withTimedParts(markup: string, now: number): { html: string; until: number } {
  let until = Infinity;
  const html = markup.replace(TIMED_PART, (part, moments: string | undefined, hidden: string | undefined) => {
    const timetable = readTimetable(moments ?? '');
    until = Math.min(until, ...timetable.filter((moment) => moment > now));
    const isShown = isShownAt(timetable, now);
    return isShown === !hidden ? part : ` data-when="${timetable.join()}"${isShown ? '' : ' hidden'}`;
  });
  return { html, until };
}

/** The time for which something that was drawn stays right. */
export interface Stretch {
  from: number;
  until: number;
}

export function ifCurrent<Drawn extends Stretch>(drawn: Drawn | undefined, now: number): Drawn | undefined {
  return drawn && drawn.from <= now && now < drawn.until ? drawn : undefined;
}
