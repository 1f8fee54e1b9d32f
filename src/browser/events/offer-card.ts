/** The card of a host's offer. The back office draws its preview with it too. */
import type { LiveOffer } from '#src/contracts/chat.ts';
import type { Locale } from '#src/domain/countries.ts';
import { formatMoney } from '#src/domain/money.ts';
import { offerCardMessages } from '#src/i18n/messages/offer-card.ts';
import styles from '#src/styles/live-offer.css?inline';

type Offer = Omit<LiveOffer, 'id'>;
type Child = Node | string | false | undefined;

let sheet: HTMLElement | undefined;

function made(tag: string, className: string, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function offerInWords({ course, total, currency, text }: Offer, locale: Locale): string {
  return `${offerCardMessages(locale).announcement(course, formatMoney(total, currency))} ${text}`;
}

export function offerCard(offer: Offer, locale: Locale): HTMLElement {
  const { course, text, promoCode, listPrice, total, currency, instalment, gift, url } = offer;
  sheet ??= document.head.appendChild(made('style', '', styles));
  const t = offerCardMessages(locale);
  const money = (amount: number): string => formatMoney(amount, currency);
  const unseen = (words: string): HTMLElement => made('span', 'sr-only', ` ${words} `);
  // A new tab, so that the broadcast goes on.
  const button = Object.assign(made('a', 'button', t.buy, unseen(t.inNewTab)), {
    href: url,
    target: '_blank',
  });

  const card = made(
    'section',
    'live-offer on-dark',
    made('header', '', made('p', '', t.title), promoCode && made('small', '', t.withCode(promoCode))),
    made('h2', '', course),
    text && made('p', '', text),
    gift && made('p', '', t.withGift(gift)),
    made(
      'div',
      'live-offer-price',
      made(
        'p',
        '',
        listPrice > total && made('s', '', unseen(t.was), money(listPrice), unseen(t.now)),
        made('b', '', money(total)),
      ),
      button,
      instalment && made('small', '', t.orInParts(instalment.count, money(instalment.amount))),
    ),
  );
  card.ariaLabel = t.title;
  return card;
}
