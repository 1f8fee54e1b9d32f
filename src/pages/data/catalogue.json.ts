import type { APIRoute } from 'astro';
import CourseCard from '#src/components/course/CourseCard.astro';
import { cardIndex } from '#src/views/card-index.ts';

export const GET: APIRoute = ({ locals }) =>
  cardIndex(
    locals.site,
    CourseCard,
    locals.site.listings.map(({ course, facets }) => ({ facets, props: { course } })),
    {},
  );
