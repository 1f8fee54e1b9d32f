import CardList from '#src/components/catalogue/CardList.astro';
import type { CatalogueEntry } from '#src/contracts/catalogue.ts';
import type { Facets } from '#src/domain/catalogue-filter.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { nameOf, renderPart, type Part } from './repeated.ts';
import { acrossBuilds } from './shared-work.ts';
import type { Site } from './site.ts';

/** Starting a render costs more than a card, and an edit renders its card's whole piece again. */
const CARDS_PER_PIECE = 50;
/** No card can hold it: a page's text has its `<` escaped, and an attribute its quotes. */
const END = '<hr data-end="card">';

/** A list's index, each card rendered with its own properties and the `common` ones. */
export async function cardIndex<Own extends object, Common extends object>(
  site: Site,
  Card: Part<Own & Common>,
  items: { facets: Facets; props: Own }[],
  common: Common,
): Promise<Response> {
  const cards: string[] = [];
  for (let number = 1; number <= pageCountOf(items.length, CARDS_PER_PIECE); number++) {
    const own = itemsOnPage(items, number, CARDS_PER_PIECE).map(({ props }) => props);
    const markup = await acrossBuilds(site, [nameOf(Card), common, own], (watched) =>
      renderPart(watched, CardList, { Card, cards: own.map((props) => ({ ...props, ...common })), end: END }),
    );
    cards.push(...markup.split(END).slice(0, -1));
  }
  return Response.json(
    items.map(({ facets }, index): CatalogueEntry => ({ ...facets, html: cards[index] ?? '' })),
  );
}
