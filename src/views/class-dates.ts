/** A course's dates in words, on the country's clock. */
import type { Course } from '#src/content/snapshot.ts';
import { languageTag } from '#src/domain/countries.ts';
import { dayBounds, dayOf } from '#src/domain/days.ts';
import { hourOf } from '#src/domain/event-times.ts';
import { courseMessages } from '#src/i18n/messages/course.ts';
import { shownWhen, type TimedAttributes, type WholeSite } from './site.ts';

const SHOWN_CLASSES = 3;

interface ClassView {
  start: string;
  /** Its end and its schedule, as far as it has them. */
  details: string[];
  whenListed: TimedAttributes;
  whenNext: TimedAttributes;
}

/** With its hour, unless it stands for the whole day. */
function inWords(instant: string, { settings }: WholeSite): string {
  const { timeZone } = settings;
  const language = languageTag(settings);
  const day = new Date(instant).toLocaleDateString(language, { dateStyle: 'long', timeZone });
  const { start, end } = dayBounds(dayOf(instant, timeZone), timeZone);
  const isWholeDay = instant === start || Date.parse(end) - Date.parse(instant) <= 1000;
  return isWholeDay ? day : `${day}, ${hourOf(instant, { language, timeZone })}`;
}

/** Every class that is still to come, each with the time for which it is among the next ones. */
export function classDates(
  { classes }: Course,
  site: WholeSite,
): { list: ClassView[]; when: TimedAttributes } | undefined {
  const {
    now,
    locale,
    settings: { timeZone },
  } = site;
  const coming = classes
    .map((each) => ({
      ...each,
      goneAt: Date.parse(dayBounds(dayOf(each.startDate, timeZone), timeZone).end),
    }))
    .filter(({ goneAt }) => goneAt > now);
  if (!coming.length) return undefined;

  const changes = coming.map(({ goneAt }) => goneAt);
  const comingAt = (moment: number): typeof coming => coming.filter(({ goneAt }) => goneAt > moment);
  const list = coming.map((each) => {
    const amongNext = (count: number): TimedAttributes =>
      shownWhen(changes, (moment) => comingAt(moment).slice(0, count).includes(each), now);
    const end = each.endDate && courseMessages(locale).until(inWords(each.endDate, site));
    return {
      start: inWords(each.startDate, site),
      details: [each.schedule, end].flatMap((line) => line ?? []),
      whenListed: amongNext(SHOWN_CLASSES),
      whenNext: amongNext(1),
    };
  });
  return { list, when: shownWhen(changes, (moment) => comingAt(moment).length > 0, now) };
}

export function deadlineOf({ enrolmentEnds }: Course, site: WholeSite): string | undefined {
  return enrolmentEnds && courseMessages(site.locale).enrolUntil(inWords(enrolmentEnds, site));
}
