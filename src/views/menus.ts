/** The menus that a school has written, as every page gets them. */
import type { Section } from '#src/content/collections/menu.ts';
import type { Menu, Snapshot } from '#src/content/snapshot.ts';
import type { Period } from '#src/domain/sales.ts';
import { pageUrl } from '#src/routing/block-pages.ts';
import type { UrlBuilder } from '#src/routing/urls.ts';

/** A section's address is found as the page is drawn, as the automatic menus' are. */
type Item<When> =
  { section: Section; label?: string | undefined } | { label: string; href: string; when?: When };

export interface WrittenMenu<When> extends Pick<Menu, 'name' | 'place'> {
  items: Item<When>[];
}

export function writtenMenus<When>(
  { menus, pages, courses }: Snapshot,
  url: UrlBuilder,
  during: (period: Period) => When,
): WrittenMenu<When>[] {
  function itemsOf({ label, section, link, page: key, courseId }: Menu['items'][number]): Item<When>[] {
    if (section) return [{ section, label }];
    if (link) return [{ label: label ?? link, href: link }];
    const course = courses.find(({ id }) => id === courseId);
    if (course) return [{ label: label ?? course.shortName, href: url('course', { slug: course.slug }) }];
    const page = pages.find((each) => each.key === key);
    const when = page && (page.startDate ?? page.endDate) ? during(page) : undefined;
    return page ? [{ label: label ?? page.title, href: pageUrl(url, page), when }] : [];
  }
  return menus.map(({ name, place, items }) => ({ name, place, items: items.flatMap(itemsOf) }));
}
