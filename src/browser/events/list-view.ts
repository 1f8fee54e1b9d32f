import { readEventFilter, type EventFilter } from '#src/domain/event-filter.ts';

/** All of a list's state that lives in the query. An unfiltered list has its page in the path instead. */
export interface ListView {
  filter: EventFilter;
  page: number;
}

export const LIST_KEYS = ['status', 'type', 'q', 'page'];

export function readListView(query: URLSearchParams): ListView {
  const page = Number(query.get('page'));
  return { filter: readEventFilter(query), page: Number.isInteger(page) && page > 1 ? page : 1 };
}

/** The same text for the same view, and empty for the page as it was built. */
export function listQuery({ filter, page }: ListView): string {
  const chosen = Object.entries({ ...filter, page: page > 1 ? String(page) : '' });
  return new URLSearchParams(chosen.filter(([, value]) => value)).toString();
}

/** As attributes, which the server can send, and which a control follows until someone changes it. */
export function fillListControls(root: HTMLElement, { q, status, type }: EventFilter): void {
  root.querySelector('[name=q]')?.setAttribute('value', q);
  for (const option of root.querySelectorAll('option')) {
    const chosen = option.parentElement?.getAttribute('name') === 'type' ? type : status;
    option.toggleAttribute('selected', option.getAttribute('value') === chosen);
  }
}
