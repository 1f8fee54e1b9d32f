import { eventMessages } from '#src/i18n/messages/event.ts';
import { eventUrl } from '#src/routing/events.ts';
import { eventView } from '#src/views/event.ts';
import type { BlockView } from '../view.ts';

export const registrationView = ((block, site) => {
  const event = site.snapshot.events.find(({ id }) => id === block.eventId);
  return (
    event && {
      ...block,
      view: { ...eventView(site, { params: { slug: event.slug } }), courses: [], related: [] },
      href: eventUrl(site.url, event),
      call: eventMessages(site.locale).register,
      dialog: event.topics.some(({ recording }) => recording) ? ('video' as const) : undefined,
    }
  );
}) satisfies BlockView<'event'>;
