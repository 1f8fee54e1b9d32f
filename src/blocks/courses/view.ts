import { homeMessages } from '#src/i18n/messages/home.ts';
import { catalogueUrl } from '#src/routing/urls.ts';
import { cardsOf } from '#src/views/price.ts';
import type { BlockView } from '../view.ts';

export const coursesView = ((block, site) => {
  const { courseIds, directionId, limit } = block;
  const { courses, directions } = site.snapshot;
  const chosen = courseIds.flatMap((id) => courses.filter((course) => course.id === id));
  const pool =
    courseIds.length || directionId !== undefined
      ? courses.filter((course) => course.directionId === directionId)
      : courses.toSorted((a, b) => Number(b.showOnMain) - Number(a.showOnMain));
  const all = [...new Set([...chosen, ...pool])];
  const cards = cardsOf(site, all.slice(0, Math.max(limit, chosen.length)));
  if (!cards.length) return undefined;

  const t = homeMessages(site.locale);
  const href = catalogueUrl(site.url, { direction: directions.find(({ id }) => id === directionId)?.slug });
  return {
    ...block,
    title: block.title ?? (cards.length > 1 ? t.featured : t.onlyCourse),
    cards,
    more: all.length > cards.length ? { label: t.seeAll, href } : undefined,
    dialog: 'course' as const,
  };
}) satisfies BlockView<'courses'>;
