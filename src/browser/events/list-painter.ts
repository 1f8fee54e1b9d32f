/** Imported on demand: a visitor who never filters needs neither the index nor this code. */
import { EVENT_INDEX_PATH, type EventEntry } from '#src/contracts/events.ts';
import { http } from '../http.ts';
import { clockReady, serverNow } from '../server-clock.ts';
import { showTimedParts } from '../timed.ts';
import { paintEventList } from './list-paint.ts';
import { readListView } from './list-view.ts';

let index: Promise<EventEntry[]> | undefined;

export async function paintAddress(root: HTMLElement): Promise<void> {
  const [entries] = await Promise.all([
    (index ??= http.get(EVENT_INDEX_PATH).json<EventEntry[]>()),
    clockReady(),
  ]);
  paintEventList(root, entries, readListView(new URLSearchParams(location.search)), serverNow());
  showTimedParts(serverNow());
}
