import { onPlainClick } from '../dom.ts';
import { showPlayer } from '../player.ts';
import { onTick } from '../timed.ts';

/** Puts a player in place of a stream's link when it is pressed, and takes it away when the stream is over. */
export function playStreams(root: HTMLElement): void {
  onPlainClick(root, 'a[data-player]', (link) => {
    const player = showPlayer(link);
    onTick(() => {
      if (!player.parentElement?.hidden) return;
      player.remove();
      link.hidden = false;
    });
  });
}
