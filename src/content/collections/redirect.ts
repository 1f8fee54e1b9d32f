import { z } from 'zod';
import { siteLink } from '#src/blocks/fields.ts';
import { memo } from '#src/domain/memo.ts';
import { routes, THANK_YOU_SEGMENT, type Route } from '#src/routing/routes.ts';
import { collection, type Collection } from '../collection.ts';
import { field, optional, refusal, type Kind, type Resolving, type ValuesOf } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { link, sharedText } from '../fields/plain.ts';
import { pageKey } from '../fields/references.ts';
import { firstStepOf, SERVER_STEPS } from '../slugs.ts';
import { courses } from './course.ts';
import { directions, topics } from './direction.ts';
import { events } from './event.ts';
import { pages } from './page.ts';
import { posts } from './post.ts';
import { sales } from './sale.ts';
import { availability, AVAILABILITY, on } from './shared.ts';

/** As a browser asks for it, without Brazil's prefix or a closing slash. */
function pathOf(address: string): string {
  const { pathname } = new URL(address, 'https://school.example');
  return pathname.replace(/^\/pt-br(?=\/|$)/, '').replace(/\/+$/, '') || '/';
}

const oldAddress: Kind<string> = {
  ...link,
  parse(typed, place) {
    const address = link.parse(typed, place);
    // Static hosts read * and : as patterns.
    if (/[?#]/.test(address) || /[*:]/.test(pathOf(address))) throw refusal(place, 'notPlainPath');
    return address;
  },
  resolve: pathOf,
};

const fields = {
  name: field(optional(sharedText), {
    en: 'For the list in the back office.',
    pt: ['Nome', 'Só para você reconhecer na lista.'],
    es: ['Nombre', 'Solo para que la reconozcas en la lista.'],
  }),
  from: field(oldAddress, {
    en: 'The old address. Only its path counts, with or without `/pt-br`.',
    pt: ['Endereço antigo', 'Como /curso-de-excel. Pode colar o link inteiro.'],
    es: ['Dirección anterior', 'Como /curso-de-excel. Puedes pegar el enlace completo.'],
  }),
  page: field(optional(pageKey), {
    en: "The page that it leads to, by its file's name. A country without that page has no redirect.",
    pt: ['Levar para a página', 'Escolha uma página ou escreva um link abaixo.'],
    es: ['Llevar a la página', 'Elige una página o escribe un enlace abajo.'],
  }),
  link: field(optional(siteLink), {
    en: 'In place of `page`: a path of the site or a web address.',
    pt: ['Ou para o link', 'Uma página do site, como /cursos, ou outro site.'],
    es: ['O al enlace', 'Una página del sitio, como /cursos, u otro sitio.'],
  }),
  permanent: field(on, {
    en: 'Status 301, so that search engines move on to the new address. Otherwise 302.',
    pt: ['Mudança definitiva', 'O Google passa a mostrar o endereço novo. Desligue se for por um tempo.'],
    es: ['Cambio definitivo', 'Google pasa a mostrar la dirección nueva. Apágalo si es temporal.'],
  }),
  ...availability,
};

/** The paths that the country's content and the route table give a page. */
async function livePaths({ resolved }: Resolving): Promise<Set<string>> {
  // Each collection's own mistakes are reported where it is read.
  const all = <Stored>(declared: Collection<unknown, Stored>): Promise<Stored[]> =>
    resolved(declared).then(
      (entries) => [...entries.values()],
      () => [],
    );
  const [own, subjects, articles, meetings] = await Promise.all([
    all(directions),
    all(topics),
    all(posts),
    all(events),
  ]);
  const isMissing: Partial<Record<string, boolean>> = { blog: !articles.length, events: !meetings.length };
  const ofCourses = (await all(courses)).flatMap(({ slug, directionId, topicIds }) => {
    const direction = own.find(({ id }) => id === directionId)?.slug;
    const lists = subjects.filter(({ id }) => topicIds.includes(id)).map((topic) => topic.slug);
    return [
      `/course-page/${slug}`,
      `/${slug}-experimental`,
      `/${direction}`,
      ...lists.flatMap((topic) => [`/cursos/${topic}`, `/${direction}/${topic}`]),
    ];
  });
  return new Set([
    ...Object.values<Route>(routes)
      .filter(({ guards = [] }) => !guards.some((guard) => isMissing[guard]))
      .map(({ path }) => path),
    ...ofCourses,
    ...(await all(pages)).flatMap(({ slug, thanks }) => [
      `/${slug}`,
      thanks ? `/${slug}/${THANK_YOU_SEGMENT}` : '/',
    ]),
    ...(await all(sales)).map(({ slug }) => `/sale/${slug}`),
    ...meetings.flatMap(({ slug }) => [`/webinars/${slug}`, `/eventos/${slug}`]),
    ...articles.flatMap((post) => ('slug' in post ? `/blog/${post.slug}` : [])),
  ]);
}

/** Where each address leads within the site, by a redirect or once its page has ended. All is in lower case. */
async function waysOn({ entriesOf, resolved }: Resolving): Promise<Map<string, string | undefined>> {
  const within = (to?: string): string | undefined =>
    to?.startsWith('/') ? pathOf(to).toLowerCase() : undefined;
  const known = await resolved(pages);
  const written = [...(await entriesOf<ValuesOf<typeof fields>>('redirects')).byKey.values()];
  return new Map([
    ...[...known.values()].map(({ slug, afterEnd }) => [`/${slug}`, within(afterEnd)] as const),
    ...written
      .flatMap((entry) => entry?.values ?? [])
      .map(({ from, page = '', link: to }) => {
        const slug = known.get(page)?.slug;
        return [pathOf(from).toLowerCase(), slug ? `/${slug}` : within(to)] as const;
      }),
  ]);
}

const known =
  memo<Promise<[live: Set<string>, ways: Map<string, string | undefined>, taken: Map<string, string>]>>();

export const redirects = collection({
  name: 'redirects',
  label: { en: 'redirect', pt: 'Redirecionamento', es: 'Redirección' },
  plural: {
    pt: ['Redirecionamentos', 'Levam quem chega por um endereço antigo para o lugar certo.'],
    es: ['Redirecciones', 'Llevan al lugar correcto a quien llega por una dirección anterior.'],
  },
  layout: { type: 'keyed', path: 'redirects.yaml', isOptional: true },
  fields,
  check({ page, link: to }, place) {
    if (Boolean(page) === Boolean(to)) throw refusal(place, 'oneTarget', 'page');
  },
  stored: storedAs(fields, AVAILABILITY, { key: z.string() }),
  async finish(entry, place) {
    const { from, name = from } = entry;
    const [live, ways, taken] = await known(place.resolved, '', async () => [
      await livePaths(place),
      await waysOn(place),
      new Map(),
    ]);
    if (live.has(from) || SERVER_STEPS.includes(firstStepOf(from)))
      throw refusal(place, ['livePage', from], 'from');
    if (taken.has(from)) throw refusal(place, ['taken', from, taken.get(from) ?? ''], 'from');
    taken.set(from, place.key);

    const trail = [from.toLowerCase()];
    for (let next; (next = ways.get(trail.at(-1) ?? '')); trail.push(next))
      if (trail.includes(next))
        throw refusal(place, ['redirectLoop', [...trail, next].join(' → ')], entry.page ? 'page' : 'link');
    return { ...entry, name, key: place.key };
  },
});
