/** Draws a view into a list's markup. The server runs this too, so it uses no globals. */
import type { EventEntry } from '#src/contracts/events.ts';
import { FALLBACK_LOCALE, isLocale } from '#src/domain/countries.ts';
import {
  eventPageCount,
  eventsOnPage,
  inListOrder,
  matchesEventFilter,
  nextClosing,
} from '#src/domain/event-list.ts';
import { eventListMessages } from '#src/i18n/messages/event-list.ts';
import { pagedPath, withQuery } from '#src/routing/urls.ts';
import { pagerHtml } from '../pager.ts';
import { listQuery, type ListView } from './list-view.ts';

export function paintEventList(root: HTMLElement, entries: EventEntry[], view: ListView, now: number): void {
  const { filter } = view;
  const { direction, path = '' } = root.dataset;
  const locale = isLocale(root.dataset.locale) ? root.dataset.locale : FALLBACK_LOCALE;
  const each = (selector: string, draw: (element: HTMLElement) => unknown): void =>
    root.querySelectorAll<HTMLElement>(selector).forEach(draw);
  const filtered = (to: string, page: number): string =>
    withQuery(to, new URLSearchParams(listQuery({ filter, page })));

  const inScope = entries.filter(({ directions }) => !direction || directions.includes(Number(direction)));
  const found = inListOrder(inScope, now).filter((entry) => matchesEventFilter(entry, filter, now));
  const pageCount = eventPageCount(found.length);
  const shown = listQuery(view);
  const page = Math.min(shown ? view.page : Number(root.dataset.page), pageCount);
  const hrefOf = (number: number): string => (shown ? filtered(path, number) : pagedPath(path, number));
  const emptyState = found.length ? undefined : filter.q ? 'search' : 'filters';

  each(
    '[data-cards]',
    (list) =>
      (list.innerHTML = eventsOnPage(found, page)
        .map(({ html }) => html)
        .join('')),
  );
  each('[data-pager]', (pager) => (pager.innerHTML = pagerHtml(page, pageCount, hrefOf, locale)));
  each('[data-empty]', (notice) => notice.toggleAttribute('hidden', notice.dataset.empty !== emptyState));
  each('[data-total]', (total) => (total.textContent = eventListMessages(locale).events(found.length)));
  each('[data-directions] a', (link) =>
    link.setAttribute('href', filtered(link.getAttribute('href')?.split('?')[0] ?? '', 1)),
  );
  Object.assign(root.dataset, { shown, page: String(page), until: String(nextClosing(inScope, now)) });
}
