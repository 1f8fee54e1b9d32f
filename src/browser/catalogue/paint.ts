/** Draws a view into the catalogue's markup. The server runs this too, so it uses no globals. */
import type { CatalogueEntry } from '#src/contracts/catalogue.ts';
import { CATALOGUE_PAGE_SIZE, COURSE_TYPES, writeFilter } from '#src/domain/catalogue-filter.ts';
import { countOptions, isInScope, matchesFilter } from '#src/domain/catalogue-match.ts';
import { FALLBACK_LOCALE, isLocale } from '#src/domain/countries.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { resultMessages } from '#src/i18n/messages/results.ts';
import { pagerHtml } from '../pager.ts';
import { viewKey, type View } from './view.ts';

function withSearch(path: string, search: string): string {
  return path.replace(/\?.*/, '') + (search && `?${search}`);
}

export function paintResults(root: HTMLElement, entries: CatalogueEntry[], view: View): void {
  const { filter } = view;
  const { direction, topic, path = '' } = root.dataset;
  const locale = isLocale(root.dataset.locale) ? root.dataset.locale : FALLBACK_LOCALE;
  const t = resultMessages(locale);
  const each = (selector: string, draw: (element: HTMLElement) => unknown): void => {
    root.querySelectorAll<HTMLElement>(selector).forEach(draw);
  };

  const scope = { direction, topic };
  const type = filter.type ?? COURSE_TYPES.find((each) => each === root.dataset.type);
  const found = entries.filter(
    (entry) => isInScope(entry, scope) && matchesFilter(entry, { ...filter, type }),
  );
  const pageCount = pageCountOf(found.length, CATALOGUE_PAGE_SIZE);
  const page = Math.min(view.page, pageCount);
  const cards = itemsOnPage(found, page, CATALOGUE_PAGE_SIZE).map(({ html }) => html);
  const hrefOf = (number: number): string => withSearch(path, viewKey({ filter, page: number }));

  const tally = (filter.type === 'profession' ? t.professions : t.courses)(found.length);

  each('[data-cards]', (list) => (list.innerHTML = cards.join('')));
  each('[data-pager]', (pager) => (pager.innerHTML = pagerHtml(page, pageCount, hrefOf, locale)));
  each('[data-empty]', (notice) => notice.toggleAttribute('hidden', found.length > 0));
  each('[data-total]', (total) => (total.textContent = tally));
  each('[data-apply]', (button) => (button.textContent = t.show(tally)));

  const choices = writeFilter(filter);
  const selected = [...choices].length;
  each('[data-selected]', (badge) => (badge.textContent = selected ? String(selected) : ''));
  each('[data-clear]', (link) => {
    link.textContent = t.clear(t.filters(selected));
    link.toggleAttribute('hidden', !selected);
  });

  each('[data-headings]', (heading) => {
    const headings = Object.entries(JSON.parse(heading.dataset.headings ?? '') as Record<string, string>);
    heading.textContent = headings.find(([choice]) => choices.toString().includes(choice))?.[1] ?? '';
  });

  const counts = countOptions(entries, scope, filter);
  each('[data-count]', (count) => (count.textContent = String(counts.get(count.dataset.count ?? '') ?? 0)));
  each('[data-directions] a', (link) => {
    link.setAttribute('href', withSearch(link.getAttribute('href') ?? '', choices.toString()));
  });
  root.dataset.shown = viewKey(view);
}
