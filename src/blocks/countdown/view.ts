import { momentOf } from '#src/domain/event-times.ts';
import type { Period } from '#src/domain/sales.ts';
import { blockMessages } from '#src/i18n/messages/blocks.ts';
import { eventMessages } from '#src/i18n/messages/event.ts';
import { clockOf } from '#src/views/event.ts';
import { shownWhen, type TimedAttributes } from '#src/views/site.ts';
import type { BlockView } from '../view.ts';

export const countdownView = ((block, site, { endDate: pageEnd }) => {
  const { saleId, eventId } = block;
  const { snapshot, locale, now } = site;
  const { startDate, endDate }: Period =
    eventId !== undefined
      ? { startDate: snapshot.events.find(({ id }) => id === eventId)?.topics[0].start }
      : saleId !== undefined
        ? (snapshot.sales.find(({ id }) => id === saleId) ?? {})
        : { endDate: pageEnd };
  const ahead = [
    { until: startDate, say: eventMessages(locale).startsAt },
    { until: endDate, say: blockMessages(locale).endsAt },
  ].flatMap(({ until, say }) =>
    until && Date.parse(until) > now ? { until, label: say(momentOf(until, clockOf(site))) } : [],
  );
  if (!ahead.length) return undefined;

  const moments = ahead.map(({ until }) => Date.parse(until));
  const whileNext = (holds: (next: number) => boolean): TimedAttributes =>
    shownWhen(moments, (moment) => holds(moments.findIndex((each) => moment < each)), now);
  return {
    ...block,
    clocks: ahead.map((clock, index) => ({ ...clock, when: whileNext((next) => next === index) })),
    when: whileNext((next) => next >= 0),
  };
}) satisfies BlockView<'countdown'>;
