import { onPlainClick } from '../dom.ts';
import { onTick } from '../timed.ts';

/** Puts a player in place of a stream's link when it is pressed, and takes it away when the stream is over. */
export function playStreams(root: HTMLElement): void {
  onPlainClick(root, 'a[data-player]', (link) => {
    const { player: tag, src } = link.dataset;
    const player = Object.assign(
      document.createElement(tag === 'video' ? 'video' : 'iframe'),
      { src, title: link.textContent.trim() },
      tag === 'video'
        ? { controls: true, autoplay: true, playsInline: true }
        : { allow: 'autoplay; fullscreen; picture-in-picture' },
    );
    link.after(player);
    link.hidden = true;
    player.focus();

    onTick(() => {
      if (!player.parentElement?.hidden) return;
      player.remove();
      link.hidden = false;
    });
  });
}
