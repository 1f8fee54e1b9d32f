import { blogMessages } from '#src/i18n/messages/blog.ts';
import { eventListMessages } from '#src/i18n/messages/event-list.ts';
import { postCardView } from '#src/views/blog.ts';
import { homeEvents } from '#src/views/event-list.ts';
import { linksTo } from '#src/views/navigation.ts';
import type { BlockView } from '../view.ts';

const POSTS = 4;

export const latestView = ((block, site) => {
  const isEvents = block.of === 'events';
  const [list] = linksTo(site, isEvents ? 'webinars' : 'blog');
  const events = isEvents ? homeEvents(site) : [];
  const posts = !isEvents && site.routes.includes('blog') ? site.snapshot.posts.slice(0, POSTS) : [];
  if (!list || !(events.length + posts.length)) return undefined;
  const [aboutEvents, aboutBlog] = [eventListMessages(site.locale), blogMessages(site.locale)];
  return {
    ...block,
    title: block.title ?? (isEvents ? aboutEvents.title : aboutBlog.latest),
    events,
    posts: posts.map((post) => postCardView(post, site)),
    more: { href: list.href, label: (isEvents ? aboutEvents : aboutBlog).seeAll },
  };
}) satisfies BlockView<'latest'>;
