/** Loaded once an event's page is on air. It keeps the stream open, with or without the chat, and shows the host's offer. */
import type { LiveOffer } from '#src/contracts/chat.ts';
import { required } from '../dom.ts';
import { settings } from '../settings.ts';
import { onTick } from '../timed.ts';
import { offerCard, offerInWords } from './offer-card.ts';
import { $offer, follow } from './stream.ts';

const page = required(document, 'event-page');
const marker = required(page, '[data-on-air]');
const stage = required(page, '#stream');
const aside = required(page, '.event-aside');
// In the page before it has anything to say, or a screen reader would not hear it.
const announcer = page.appendChild(
  Object.assign(document.createElement('p'), { className: 'sr-only', ariaLive: 'polite' }),
);

let card: HTMLElement | undefined;
let drawn: string | undefined;
// They may have pressed play before this script came.
let isPlaying = stage.querySelector('iframe, video') !== null;

function isInSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function draw(offer: LiveOffer | undefined): void {
  // Each pin and each reconnection brings it again.
  if (drawn === JSON.stringify(offer)) return;
  drawn = JSON.stringify(offer);
  card?.remove();
  card = offer && offerCard(offer, settings.locale);
  announcer.textContent = offer ? offerInWords(offer, settings.locale) : '';
  if (!card) return;

  const isWatching = isInSight(stage) || isInSight(aside);
  aside.prepend(card);
  // The styles take that much from the chat, so that its field stays where it was.
  aside.style.setProperty('--offer-height', `${card.offsetHeight}px`);
  if (isWatching && !document.activeElement?.matches('input, textarea'))
    card.scrollIntoView({ block: 'nearest' });
}

function keepUp(): void {
  const { slug = '' } = page.dataset;
  follow('broadcast', marker.hidden ? undefined : { slug, address: marker.dataset.onAir ?? '', isPlaying });
  draw(marker.hidden ? undefined : $offer.get());
}

for (const type of ['click', 'auxclick']) {
  stage.addEventListener(type, ({ target }) => {
    isPlaying ||= (target as Element).closest('.event-stream') !== null;
    keepUp();
  });
}
$offer.subscribe(keepUp);
onTick(keepUp);
