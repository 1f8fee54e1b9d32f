import { onPlainClick, required } from './dom.ts';

/** Plays any `a[data-video]` of the page. Without this script the link opens the file itself. */
class VideoDialog extends HTMLElement {
  connectedCallback(): void {
    const dialog = required(this, 'dialog');
    const video = required(this, 'video');

    onPlainClick(document, 'a[data-video]', (link) => {
      video.src = link.href;
      video.autoplay = true;
      dialog.showModal();
    });
    dialog.addEventListener('close', () => {
      // Also ends the download, which pausing would not.
      video.removeAttribute('src');
      video.load();
    });
  }
}

customElements.define('video-dialog', VideoDialog);
