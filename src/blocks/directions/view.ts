import { directionCards } from '#src/views/home.ts';
import type { BlockView } from '../view.ts';

export const directionsView = ((block, site) => {
  const cards = directionCards(site);
  return cards.directions.length + cards.comingSoon.length > 1 ? { ...block, ...cards } : undefined;
}) satisfies BlockView<'directions'>;
