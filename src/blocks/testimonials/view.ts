import type { Testimonial } from '#src/content/snapshot.ts';
import { featuredTestimonials } from '#src/views/home.ts';
import type { BlockView } from '../view.ts';

type Quoted = Pick<Testimonial, 'name' | 'subtitle' | 'quote' | 'photo' | 'video'>;

export const testimonialsView = ((block, site) => {
  const { testimonialIds: ids } = block;
  const chosen = ids.flatMap((id) => site.snapshot.testimonials.filter((each) => each.id === id));
  const items: Quoted[] =
    ids.length || block.items.length ? [...chosen, ...block.items] : featuredTestimonials(site);
  const dialog = items.some(({ video }) => video) ? ('video' as const) : undefined;
  return items.length ? { ...block, items, dialog } : undefined;
}) satisfies BlockView<'testimonials'>;
