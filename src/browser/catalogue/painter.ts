import { CATALOGUE_INDEX_PATH, type CatalogueEntry } from '#src/contracts/catalogue.ts';
import { http } from '../http.ts';
import { serverNow } from '../server-clock.ts';
import { showTimedParts } from '../timed.ts';
import { RESULT_SLOTS, resultsOf } from './results.ts';
import { fillSlots } from './slots.ts';
import type { View } from './view.ts';

export type Painter = (root: HTMLElement, view: View) => void;

/** Imported on demand: a visitor who never filters needs neither the index nor this code. */
export async function loadPainter(indexPath = CATALOGUE_INDEX_PATH): Promise<Painter> {
  const entries = await http.get(indexPath).json<CatalogueEntry[]>();
  return (root, view) => {
    fillSlots(root, RESULT_SLOTS, resultsOf(root.dataset, entries, view));
    showTimedParts(serverNow());
  };
}
