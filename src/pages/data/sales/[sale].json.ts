import type { APIRoute, GetStaticPaths } from 'astro';
import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import SaleCard from '#src/components/sale/SaleCard.astro';
import type { CatalogueEntry } from '#src/contracts/catalogue.ts';
import { currentSite } from '#src/views/current-site.ts';
import { saleListings, saleOf } from '#src/views/sale.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  (await currentSite()).snapshot.sales.map(({ slug }) => ({ params: { sale: slug } }));

export const GET: APIRoute = async ({ locals, params }) => {
  const container = await AstroContainer.create();
  const sale = saleOf(locals.site, params.sale);
  const entries: CatalogueEntry[] = [];
  for (const { offer, facets } of saleListings(locals.site, sale)) {
    entries.push({
      ...facets,
      html: await container.renderToString(SaleCard, { props: { offer, sale }, locals }),
    });
  }
  return Response.json(entries);
};
