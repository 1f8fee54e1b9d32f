/** What a view of the catalogue shows, and where. The server uses this too, so it names no globals. */
import type { CatalogueEntry } from '#src/contracts/catalogue.ts';
import { CATALOGUE_PAGE_SIZE, COURSE_TYPES, writeFilter } from '#src/domain/catalogue-filter.ts';
import { countOptions, isInScope, matchesFilter } from '#src/domain/catalogue-match.ts';
import { FALLBACK_LOCALE, isLocale } from '#src/domain/countries.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { searchAmong } from '#src/domain/search.ts';
import { resultMessages } from '#src/i18n/messages/results.ts';
import { pagerHtml } from '../pager.ts';
import type { Slot } from './slots.ts';
import { viewKey, type View } from './view.ts';

export interface Results {
  key: string;
  /** The filter as a query, and how many choices it has. */
  query: string;
  selected: number;
  cards: string;
  pager: string;
  tally: string;
  applyLabel: string;
  clearLabel: string;
  counts: Map<string, number>;
}

function withSearch(path: string, search: string): string {
  return path.replace(/\?.*/, '') + (search && `?${search}`);
}

/** `built` is the `dataset` of the catalogue's element. */
export function resultsOf(built: DOMStringMap, entries: CatalogueEntry[], view: View): Results {
  const { filter } = view;
  const { direction, topic, path = '' } = built;
  const locale = isLocale(built.locale) ? built.locale : FALLBACK_LOCALE;
  const t = resultMessages(locale);

  const scope = { direction, topic };
  const applied = { ...filter, type: filter.type ?? COURSE_TYPES.find((type) => type === built.type) };
  const searched = searchAmong(entries, filter.search);
  const found = searched.filter((entry) => isInScope(entry, scope) && matchesFilter(entry, applied));

  const pageCount = pageCountOf(found.length, CATALOGUE_PAGE_SIZE);
  const page = Math.min(view.page, pageCount);
  const hrefOf = (number: number): string => withSearch(path, viewKey({ filter, page: number }));
  const tally = (filter.type === 'profession' ? t.professions : t.courses)(found.length);
  const choices = writeFilter(filter);
  const selected = [...choices].length;
  return {
    key: viewKey(view),
    query: choices.toString(),
    selected,
    cards: itemsOnPage(found, page, CATALOGUE_PAGE_SIZE)
      .map(({ html }) => html)
      .join(''),
    pager: pagerHtml(page, pageCount, hrefOf, locale),
    tally,
    applyLabel: t.show(tally),
    clearLabel: t.clear(t.filters(selected)),
    counts: countOptions(searched, scope, filter),
  };
}

function headingFor(query: string, headings: string | null): string {
  const byChoice = Object.entries(JSON.parse(headings ?? '') as Record<string, string>);
  return byChoice.find(([choice]) => query.includes(choice))?.[1] ?? '';
}

export const RESULT_SLOTS: Slot<Results>[] = [
  { fills: 'data-shown', with: ({ key }) => key },
  { selector: '[data-cards]', fills: 'html', with: ({ cards }) => cards },
  { selector: '[data-pager]', fills: 'html', with: ({ pager }) => pager },
  { selector: '[data-empty]', fills: 'hidden', with: ({ cards }) => cards !== '' },
  { selector: '[data-total]', fills: 'text', with: ({ tally }) => tally },
  { selector: '[data-apply]', fills: 'text', with: ({ applyLabel }) => applyLabel },
  { selector: '[data-selected]', fills: 'text', with: ({ selected }) => String(selected || '') },
  { selector: '[data-clear]', fills: 'text', with: ({ clearLabel }) => clearLabel },
  { selector: '[data-clear]', fills: 'hidden', with: ({ selected }) => !selected },
  {
    selector: '[data-headings]',
    fills: 'text',
    with: ({ query }, heading) => headingFor(query, heading.getAttribute('data-headings')),
  },
  {
    selector: '[data-count]',
    fills: 'text',
    with: ({ counts }, count) => String(counts.get(count.getAttribute('data-count') ?? '') ?? 0),
  },
  {
    selector: '[data-directions] a',
    fills: 'href',
    with: ({ query }, link) => withSearch(link.getAttribute('href') ?? '', query),
  },
];
