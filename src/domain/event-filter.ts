/** Apart from the matching, so that a list's first script carries no search code. */
import { EVENT_TYPES, type EventType } from './event-status.ts';
import { MAX_SEARCH_LENGTH } from './typed-text.ts';

export const LIST_STATUSES = ['upcoming', 'finished'] as const;

/** Named as in the query. An empty value lets everything through. */
export interface EventFilter {
  status: (typeof LIST_STATUSES)[number] | '';
  type: EventType | '';
  q: string;
}

export function readEventFilter(query: URLSearchParams): EventFilter {
  return {
    status: LIST_STATUSES.find((status) => status === query.get('status')) ?? '',
    type: EVENT_TYPES.find((type) => type === query.get('type')) ?? '',
    q: (query.get('q') ?? '').trim().slice(0, MAX_SEARCH_LENGTH),
  };
}
