/** Finds a text's pictures and players, however its editor or a lazy-loading plugin wrote them. */
const PLAYERS = 'iframe, video, audio, embed, object';
const PLACEHOLDER = /\b(blank|placeholder|spacer|transparent|1x1)\.\w+$|lazy[^/]*\.gif$/i;
const NOT_WEB = /^(?!https?:)[a-z][\w+.-]*:/i;
const LAZY_NAME = /.src$|lazy|original$/;
export const PICTURE_FILE = /\.(jpe?g|png|webp|gif|avif|svg)([?#]|$)/i;

function widestIn(srcset: string): string {
  const sizes = srcset.split(/,\s+|(?<=\d[wx]),/).map((size) => size.trim().split(/\s+/));
  return sizes.sort(([, a = '1'], [, b = '1']) => parseFloat(b) - parseFloat(a))[0]?.[0] ?? '';
}

/** A plugin puts a stand-in in `src`, and the address under a name of its own. */
function addressOf(element: Element): string | undefined {
  const named = (name: RegExp): string[] =>
    [...element.attributes].flatMap((each) => (name.test(each.name) ? each.value.trim() : []));
  const addresses = [
    ...named(LAZY_NAME).filter((value) => /^\S*[/.]\S+$/.test(value)),
    ...named(/.srcset$/).map(widestIn),
    ...named(/^(src|data)$/),
    ...named(/^srcset$/).map(widestIn),
    ...named(/-/).filter((value) => PICTURE_FILE.test(value) && element.matches('img')),
    ...[...element.querySelectorAll('source')].map(addressOf),
  ].flatMap((address) => (address && !NOT_WEB.test(address) ? address : []));
  return addresses.find((address) => !PLACEHOLDER.test(address)) ?? addresses[0];
}

/** Plugins repeat a picture or player for browsers without scripts, and that copy has the plain address. */
function removeLazyCopies(body: HTMLElement): void {
  for (const noscript of body.querySelectorAll('noscript')) {
    const tag = noscript.querySelector('img, iframe')?.localName;
    [noscript.previousElementSibling, noscript.nextElementSibling]
      .find((copy) => copy && copy.localName === tag && addressOf(copy) !== copy.getAttribute('src'))
      ?.remove();
  }
}

function linkFor(player: Element, address: string): Element {
  const link = player.ownerDocument.createElement('a');
  // YouTube plays an embed's address only inside a frame.
  const page = address.replace(
    /^(?:https?:)?\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/(?!videoseries)([\w-]{11})(?![\w-]).*/,
    'https://www.youtube.com/watch?v=$1',
  );
  link.setAttribute('data-player', '');
  link.setAttribute('href', page);
  link.textContent =
    player.getAttribute('title')?.trim() || page.replace(/^(https?:)?\/\/(www\.)?|[?#].*/g, '');
  const line = player.ownerDocument.createElement(player.closest('p') ? 'span' : 'p');
  line.append(link);
  return line;
}

/** Leaves each picture with its real `src`, and each player as an `a[data-player]`. */
export function findEmbedded(body: HTMLElement, drop: (what: string) => void): void {
  removeLazyCopies(body);
  // WordPress sends a link to an embedded post beside its frame, and draws emoji as pictures.
  for (const frame of body.querySelectorAll('iframe.wp-embedded-content')) frame.remove();
  for (const emoji of body.querySelectorAll('img.wp-smiley, img.emoji'))
    emoji.replaceWith(emoji.getAttribute('alt') ?? '');
  // An embed that WordPress could not look up is only its address.
  for (const wrapper of body.querySelectorAll('.wp-block-embed__wrapper')) {
    const address = wrapper.textContent.trim();
    if (!wrapper.firstElementChild && address) wrapper.replaceChildren(linkFor(wrapper, address));
  }

  for (const element of body.querySelectorAll(`img, ${PLAYERS}`)) {
    // Inside a player it is only the fallback.
    if (element.parentElement?.closest(PLAYERS)) continue;
    const address = addressOf(element);
    if (!address) {
      drop(`<${element.localName}> with no address`);
      element.remove();
    } else if (element.matches('img')) element.setAttribute('src', address);
    else element.replaceWith(linkFor(element, address));
  }
}
