import type { APIRoute, GetStaticPaths } from 'astro';
import SaleCard from '#src/components/sale/SaleCard.astro';
import { cardIndex } from '#src/views/card-index.ts';
import { currentSite } from '#src/views/current-site.ts';
import { saleListings, saleOf, termsOf } from '#src/views/sale.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  (await currentSite()).snapshot.sales.map(({ slug }) => ({ params: { sale: slug } }));

export const GET: APIRoute = ({ locals, params }) => {
  const sale = saleOf(locals.site, params.sale);
  const items = saleListings(locals.site, sale).map(({ entry, facets }) => ({
    facets,
    props: { entry },
  }));
  return cardIndex(locals.site, SaleCard, items, { sale: termsOf(sale) });
};
