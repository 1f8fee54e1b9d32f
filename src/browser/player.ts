/** A player is a link until it is pressed. Both functions are also inline scripts, and use no outer name. */

export function showPlayer(link: HTMLAnchorElement): HTMLElement {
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
  return player;
}

/** Stands right after a rich text. */
export function playInText(show: typeof showPlayer): void {
  const text = document.currentScript?.previousElementSibling;
  text?.querySelectorAll<HTMLAnchorElement>('a[data-player]').forEach((link) =>
    link.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      // An event's page would start a second player.
      event.stopPropagation();
      show(link);
    }),
  );
}
