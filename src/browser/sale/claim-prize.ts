/** The link in a prize's mail carries its code, which is taken off the address at once. */
import { addPrize } from '#islands/stores/basket.ts';
import { openDialog } from '../basket/buttons.ts';

export function claimPrize(): void {
  const link = new URLSearchParams(location.hash.slice(1));
  history.replaceState(history.state, '', location.pathname + location.search);
  addPrize(link.get('prize') ?? '', Number(link.get('course')));
  openDialog();
}
