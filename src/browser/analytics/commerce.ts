/** GA4's e-commerce events, read from what the page already tells visitors and search engines. */
import { trackEcommerce } from './data-layer.ts';

interface Described {
  '@type': string;
  name: string;
  url: string;
  offers?: {
    price: string;
    priceCurrency: string;
    priceSpecification?: { price: string; validFrom?: string }[];
  };
}

function slugOf(url: string): string | undefined {
  return url.split('/').at(-1);
}

function itemOf(card: Element): object {
  const title = card.querySelector('h3');
  return { item_id: slugOf(title?.querySelector('a')?.pathname ?? ''), item_name: title?.textContent };
}

export function trackCommerce(): void {
  const list = { item_list_id: document.documentElement.dataset.route };
  const cards = [...document.querySelectorAll('.card:has(.quick-view, [data-quick-view])')];
  if (cards.length) trackEcommerce('view_item_list', { ...list, items: cards.map(itemOf) });

  addEventListener('click', ({ target }) => {
    const card = (target as Element).closest('a')?.closest('.card:has(.quick-view, [data-quick-view])');
    if (card) trackEcommerce('select_item', { ...list, items: [itemOf(card)] });
  });

  for (const script of document.querySelectorAll('[type="application/ld+json"]')) {
    const { '@type': type, name, url, offers } = JSON.parse(script.textContent) as Described;
    if (type !== 'Course') continue;
    const later = offers?.priceSpecification?.findLast(
      ({ validFrom = '' }) => Date.parse(validFrom) <= Date.now(),
    );
    const price = offers && Number((later ?? offers).price);
    trackEcommerce('view_item', {
      currency: offers?.priceCurrency,
      value: price,
      items: [{ item_id: slugOf(url), item_name: name, price }],
    });
  }
}
