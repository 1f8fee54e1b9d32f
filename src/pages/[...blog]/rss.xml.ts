import rss from '@astrojs/rss';
import type { APIRoute, GetStaticPaths } from 'astro';
import { languageTag } from '#src/domain/countries.ts';
import { blogMessages } from '#src/i18n/messages/blog.ts';
import { postUrl } from '#src/routing/blog.ts';
import { currentSite } from '#src/views/current-site.ts';

const FEED_POSTS = 50;

export const getStaticPaths: GetStaticPaths = async () => {
  const { has, url } = await currentSite();
  return has('blog') ? [{ params: { blog: url('blog').slice(1) } }] : [];
};

export const GET: APIRoute = ({ locals }) => {
  const { settings, snapshot, copy, locale, url } = locals.site;
  return rss({
    title: blogMessages(locale).feedTitle(copy.school.name),
    description: copy.blog.meta.description,
    site: settings.origin + url('blog'),
    trailingSlash: false,
    customData: `<language>${languageTag(settings)}</language>`,
    items: snapshot.posts.slice(0, FEED_POSTS).map((post) => ({
      title: post.title,
      description: post.description,
      link: new URL(postUrl(url, post), settings.origin).href,
      pubDate: new Date(post.created),
    })),
  });
};
