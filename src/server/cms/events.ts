import { readFolders, type DatedSource } from './campaign-source.ts';
import { eventFile, eventTextFile } from './event-files.ts';
import { eventReplyOf, type EventReply } from './event-replies.ts';
import { References } from './references.ts';
import type { Sales } from './sales.ts';

/** The country's published events, the latest first. */
export async function readEvents(source: DatedSource, allSales: Promise<Sales>): Promise<EventReply[]> {
  const { reader, settings, catalogue, calendar } = source;
  const references = new References();
  const events = await readFolders(
    source,
    { name: 'event', facts: (fields) => eventFile(fields, calendar), words: eventTextFile },
    references,
  );
  const sales = Object.values(events).some(([event]) => event?.promo) ? await allSales : {};

  const replies = Object.entries(events).flatMap(([key, offered]) =>
    offered.map((event) => {
      const file = reader.folder.shown(`events/${key}/event.yaml`);
      references.requireUnique(
        event.schedule.map(({ id }, index) => [`${file}: schedule[${index + 1}].id`, id ?? index + 1]),
      );
      // An event and a direction's list of events share the addresses under /webinars.
      references.requireUnique([
        ...Object.entries(catalogue.directionsByKey)
          .filter(([, { eventSlug, slug }]) => (eventSlug ?? slug) === event.slug)
          .map(([name]): [string, string] => [
            `${reader.folder.shown('directions.yaml')}: ${name}`,
            event.slug,
          ]),
        [`${reader.folder.shown(`events/${key}/${settings.locale}.md`)}: slug`, event.slug],
      ]);
      return eventReplyOf(event, source, { named: references.from(file), sales, events });
    }),
  );
  references.throwProblems();
  return replies.sort((a, b) => b.startDate.localeCompare(a.startDate) || a.id - b.id);
}
