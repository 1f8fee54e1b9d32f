import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import CardList from '#src/components/catalogue/CardList.astro';
import type { CatalogueEntry } from '#src/contracts/catalogue.ts';
import type { Facets } from '#src/domain/catalogue-filter.ts';

/** A list's index, each card rendered. They share one render, since starting one costs more than a card. */
export async function cardIndex<Props extends object>(
  locals: App.Locals,
  Card: (props: Props) => unknown,
  items: { facets: Facets; props: Props }[],
): Promise<Response> {
  const container = await AstroContainer.create();
  const end = crypto.randomUUID();
  const props = { Card, cards: items.map((item) => item.props), end };
  const cards = (await container.renderToString(CardList, { props, locals })).split(end);
  return Response.json(
    items.map(({ facets }, index): CatalogueEntry => ({ ...facets, html: cards[index] ?? '' })),
  );
}
