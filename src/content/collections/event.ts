import { addMinutes } from 'date-fns/addMinutes';
import { z } from 'zod';
import { collection, folders } from '../collection.ts';
import { refusal, type Resolving, type StoredOf, type ValuesOf } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { storedPicture } from '../fields/media.ts';
import { directions } from './direction.ts';
import { facts, topic, words } from './event-fields.ts';
import { AVAILABILITY, tintFor } from './shared.ts';

const fields = { ...facts, ...words };
const text = z.string();
const storedTopic = storedAs(topic, ['minutes', 'speakers'], {
  id: z.int(),
  title: text,
  end: text,
  speakerIds: z.array(z.int()),
});

type Topic = z.output<typeof storedTopic>;
/** An outside CMS counts its free places itself. */
type Given = ValuesOf<typeof fields> & { freePlaces?: number };

function topicsOf(event: StoredOf<typeof fields>, given: Given, place: Resolving): [Topic, ...Topic[]] {
  const topics = event.topics.map((each, index) => ({
    ...each,
    id: each.id ?? index + 1,
    title: each.title ?? event.name,
    end: addMinutes(each.start, each.minutes).toISOString(),
    speakerIds: (given.topics[index]?.speakers ? each : event).speakers.map(({ id }) => id),
    stream: each.stream ?? event.stream,
  }));
  const repeat = topics.findIndex(({ id }, index) => topics.findIndex((other) => other.id === id) < index);
  if (repeat > 0) throw refusal(place, ['taken', String(topics[repeat]?.id), ''], 'schedule', repeat, 'id');
  return topics.sort((a, b) => a.start.localeCompare(b.start)) as Topic[] as [Topic, ...Topic[]];
}

export const events = collection({
  name: 'events',
  label: { en: 'event', pt: 'Evento', es: 'Evento' },
  plural: {
    pt: ['Eventos', 'Webinars, oficinas e encontros presenciais, com inscrição pelo site.'],
    es: ['Eventos', 'Webinars, talleres y encuentros presenciales, con registro en el sitio.'],
  },
  sections: [
    ['Apresentação', 'Presentación', ['name', 'slug', 'summary', 'type', 'directionIds', 'cover', 'tint']],
    ['Quando e onde', 'Cuándo y dónde', ['topics', 'stream', 'chat', 'venue', 'places']],
    ['Página do evento', 'Página del evento', ['descriptionHtml', 'takeaways', 'speakers']],
  ],
  layout: folders('events', 'event.yaml', words),
  fields,
  isOn: ({ withWebinars }) => withWebinars,
  check({ venue, places, members = 0 }, place) {
    if (Boolean(venue) !== Boolean(places))
      throw refusal(place, 'venueAndPlaces', venue ? 'places' : 'venue');
    if (places && members > places) throw refusal(place, 'abovePlaces', 'registeredElsewhere');
  },
  stored: storedAs(fields, [...AVAILABILITY, 'stream', 'recommendedCourses', 'recommendedEvents'], {
    cover: storedPicture,
    shareCard: storedPicture,
    /** Like `members`, before the registrations made on this site. */
    places: z.object({ now: z.int(), total: z.int() }).optional(),
    /** The earliest first. */
    topics: z.tuple([storedTopic], storedTopic),
    promo: z.object({ saleSlug: text, title: text, text, promoCode: text.optional() }).optional(),
    recommended: z.object({ courseIds: z.array(z.int()), eventSlugs: z.array(text) }),
  }),
  async finish(event, place, given: Given) {
    // An event and a direction's list of events share the addresses under /webinars.
    const rival = (await place.resolved(directions))
      .values()
      .find(({ eventSlug }) => eventSlug === event.slug);
    if (rival) throw refusal(place, ['takenByDirection', event.slug, rival.name], 'slug');

    const { places, promo } = event;
    const speakers = [event, ...event.topics].flatMap((each) => each.speakers);
    const tint = event.cover || given.tint ? event.tint : await tintFor(event.id, place);
    const cover = event.cover ?? (await place.media.mosaic(event.id, tint));
    return {
      ...event,
      ...{ tint, cover },
      shareCard: await place.media.shareCard(cover, tint),
      places: places ? { now: given.freePlaces ?? places - event.members, total: places } : undefined,
      speakers: [...new Set(speakers)],
      topics: topicsOf(event, given, place),
      promo: promo?.sale && {
        saleSlug: promo.sale.slug,
        title: promo.title ?? promo.sale.title,
        text: promo.text ?? promo.sale.summary,
        promoCode: promo.promoCode,
      },
      recommended: { courseIds: event.recommendedCourses, eventSlugs: event.recommendedEvents },
    };
  },
  order: (a, b) => a.topics[0].start.localeCompare(b.topics[0].start) || a.id - b.id,
});
