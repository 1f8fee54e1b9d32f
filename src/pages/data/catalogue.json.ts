import type { APIRoute } from 'astro';
import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import CourseCard from '#src/components/course/CourseCard.astro';
import type { CatalogueEntry } from '#src/contracts/catalogue.ts';

export const GET: APIRoute = async ({ locals }) => {
  const container = await AstroContainer.create();
  const entries: CatalogueEntry[] = [];
  for (const { course, facets } of locals.site.listings) {
    entries.push({
      ...facets,
      html: await container.renderToString(CourseCard, { props: { course }, locals }),
    });
  }
  return Response.json(entries);
};
