import type { APIRoute } from 'astro';
import type { PostEntry } from '#src/contracts/visits.ts';
import { formatDate } from '#src/domain/dates.ts';
import { postUrl } from '#src/routing/blog.ts';
import { imageSource } from '#src/views/media.ts';

const LATEST_POSTS = 24;
const CARD_WIDTH = 600;

export const GET: APIRoute = ({ locals }) => {
  const { settings, snapshot, url } = locals.site;
  const whole = (address: string): string => new URL(address, settings.origin).href;

  const entries = snapshot.posts.slice(0, LATEST_POSTS).map((post): PostEntry => {
    const article = 'slug' in post ? post : undefined;
    const picture = article?.shareCard ?? post.cover;
    return {
      slug: article?.slug,
      link: whole(postUrl(url, post)),
      created: post.created,
      date: formatDate(post.created, settings.timeZone),
      og_title: post.title,
      og_description: post.description,
      og_image: picture ? [{ url: whole(imageSource(picture, CARD_WIDTH).src) }] : [],
    };
  });
  return Response.json(entries);
};
