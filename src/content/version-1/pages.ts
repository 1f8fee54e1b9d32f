/**
 * Version 1 had a template for each of these pages. This lays one country's words out as blocks, under
 * their names in a file. It only moves values, so it serves for files and for snapshots alike.
 */
import { LATAM_COUNTRIES, localeOf, type CountryCode } from '#src/domain/countries.ts';
import { isRecord } from '../localise.ts';

type Part = Record<string, unknown>;

/** What the templates said by themselves. */
const WORDS = {
  'pt-br': {
    plan: 'Seu caminho em quatro passos',
    after: 'Depois',
    week: 'Semana',
    enrol: 'Quero me inscrever',
  },
  'es-mx': {
    plan: 'Tu camino en cuatro pasos',
    after: 'Después',
    week: 'Semana',
    enrol: 'Quiero inscribirme',
  },
};

interface Around {
  /** Every old file, by its name. */
  copy: Part;
  t: (typeof WORDS)['es-mx'];
}

// A value of the wrong shape is passed over, and the page's reader then names what is missing.
const part = (value: unknown): Part => (isRecord(value) ? value : {});
const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function each(list: unknown, convert: (item: Part, index: number) => Part): Part[] {
  return listed(list).map(part).map(convert);
}

function asMarkdown(text: unknown): unknown {
  if (typeof text !== 'string') return text;
  return text.replace(/[\\`*_[\]<>#~|&]|^[-+]/gm, '\\$&').replace(/^(\d+)([.)])/gm, '$1\\$2');
}

function hero(old: unknown, look: Part = {}): Part {
  const { title, text, image, action } = part(old);
  return { type: 'hero', title, text, image, button: action && { label: action }, ...look };
}

function features(old: unknown, look: Part, convert: Parameters<typeof each>[1] = (item) => item): Part {
  const { title, text, items } = part(old);
  return { type: 'features', title, text, ...look, items: each(items, convert) };
}

function checklists(...lists: unknown[]): Part {
  return { type: 'features', items: each(lists, ({ title, items }) => ({ title, points: items })) };
}

function steps(old: unknown, usualTitle?: string): Part {
  const { title = usualTitle, steps: items } = part(old);
  return { type: 'steps', title, items };
}

function bars(rows: unknown): Part {
  const items = each(rows, ({ label, percent }) => ({
    figure: String(percent).replace(/\s*%?$/, '%'),
    text: label,
  }));
  return { look: 'bars', items };
}

const quote = (old: unknown): Part => ({ type: 'testimonials', items: [old] });
const faq = (old: unknown): Part => ({ type: 'faq', ...part(old) });
const form = (old: unknown, asks: Part = {}): Part => ({ type: 'form', ...part(old), ...asks });
const COMPANY_FORM = { asksCompany: true, asksComment: true };

function partners({ partners: old }: Part): Part[] {
  const { title, items } = part(old);
  return listed(items).length ? [{ type: 'logos', title, beside: true, items }] : [];
}

function page(slug: string, { meta }: Part, blocks: Part[], more: Part = {}): Part {
  return { slug, ...part(meta), ...more, blocks };
}

function landing(slug: string, old: Part, { t }: Around, look: Part, blocks: Part[]): Part {
  const { title, text, meanwhile } = part(old.thanks);
  const opening = hero(old.hero, { button: { label: t.enrol, link: '#lead' }, ...look });
  const closing = form(old.lead, { action: t.enrol, course: old.courseId });
  return {
    ...page(slug, old, [opening, ...blocks, closing], { course: old.courseId, hideMenu: true }),
    thanks: { title, text, blocks: [steps(meanwhile)] },
  };
}

const HOME_ENDING = [{ type: 'school' }, { type: 'form' }, { type: 'payments' }];

interface Conversion {
  /** The old file that it is made from, where that has another name. */
  from?: string;
  /** The only countries that showed it. */
  countries?: readonly CountryCode[];
  convert: (old: Part, around: Around) => Part;
}

/** By the new pages' keys. A page comes before any whose file replaces the one that it is made from. */
export const CONVERSIONS: Record<string, Conversion> = {
  'home-catalogue': {
    from: 'home',
    countries: LATAM_COUNTRIES,
    convert(old, { copy }) {
      const image = part(listed(part(old.hero).images)[0]).mobile;
      return page('/', old, [
        hero(part(copy.catalogue).intro, { image, search: true, background: 'soft' }),
        { type: 'courses', limit: 12 },
        { type: 'directions' },
        ...HOME_ENDING,
      ]);
    },
  },
  home: {
    countries: ['br', 'mx'],
    convert: (old, { t }) =>
      page('/', old, [
        hero(old.hero, { toCatalogue: true, images: part(old.hero).images }),
        { type: 'directions' },
        { type: 'courses' },
        { type: 'guarantee' },
        { type: 'latest', of: 'events' },
        { type: 'latest', of: 'posts' },
        { type: 'testimonials' },
        ...(old.plan ? [steps(old.plan, t.plan)] : []),
        ...HOME_ENDING,
      ]),
  },
  'about-us': {
    convert: (old) =>
      page('about-us', old, [
        hero(old.hero),
        { type: 'school', awards: true, awardsTitle: old.awards },
        features(old.history, { look: 'columns' }, ({ year, ...item }) => ({ label: year, ...item })),
        features(old.principles, { look: 'tinted', beside: true }),
        { type: 'teachers', ...part(old.teachers), featured: true },
        { type: 'form' },
      ]),
  },
  ambassadors: {
    convert: (old) =>
      page('ambassadors', old, [
        hero(old.hero, { layout: 'left', background: 'soft' }),
        checklists(old.gives, old.gets),
        features(old.levels, { look: 'tinted' }, ({ when, reward, ...item }) => ({
          label: when,
          ...item,
          note: reward,
        })),
        quote(old.quote),
        faq(old.faq),
        form(old.lead, { asksComment: true }),
      ]),
  },
  'career-center-students': {
    convert: (old, { copy, t }) =>
      page('career-center-students', old, [
        hero(old.hero, { background: 'soft' }),
        steps(old.plan),
        features(old.rewrites, {}, ({ before, after }) => ({ before, label: t.after, title: after })),
        { type: 'guarantee' },
        { type: 'testimonials' },
        ...partners(copy),
        form(old.lead),
      ]),
  },
  'career-center-company': {
    convert: (old, { copy }) =>
      page('career-center-company', old, [
        hero(old.hero, { background: 'dark' }),
        features(old.shortlist, { background: 'soft' }, ({ name, role, text, photo }) => ({
          image: photo,
          label: role,
          title: name,
          text,
        })),
        { type: 'directions', ...part(old.roles), professions: true },
        steps(old.plan),
        quote(old.quote),
        ...partners(copy),
        form(old.lead, COMPANY_FORM),
      ]),
  },
  vacancies: {
    convert: (old) =>
      page('vacancies', old, [
        hero(old.hero, { button: { label: part(old.lead).action } }),
        { type: 'jobBoard', board: old.board, withoutBoard: old.withoutBoard },
        features(old.kinds, { look: 'pictures' }),
        features(old.glossary, { look: 'columns' }),
        {
          type: 'picture',
          title: part(old.safety).title,
          points: part(old.safety).items,
          background: 'dark',
        },
        form(old.lead, { asksComment: true }),
      ]),
  },
  'corporate-education': {
    convert(old) {
      const { rows, ...report } = part(old.report);
      return page('para-empresas/corporate-education', old, [
        hero(old.hero, { background: 'soft' }),
        features(old.formats, { look: 'tinted' }, ({ audience, features: points, ...item }) => ({
          label: audience,
          ...item,
          points,
        })),
        { type: 'figures', ...report, ...bars(rows) },
        { type: 'courses', title: part(old.courses).title, courses: part(old.courses).ids },
        faq(old.faq),
        form(old.lead, COMPANY_FORM),
      ]);
    },
  },
  challenges: {
    convert: (old, { t }) =>
      page('para-empresas/challenges', old, [
        hero(old.hero, { background: 'soft' }),
        features(old.cases, { look: 'pictures' }, ({ company, ...item }) => ({ label: company, ...item })),
        features(old.schedule, {}, ({ effort, ...item }, index) => ({
          label: `${t.week} ${index + 1}`,
          ...item,
          note: effort,
        })),
        { type: 'picture', title: part(old.terms).title, points: part(old.terms).items, background: 'dark' },
        form(old.lead, COMPANY_FORM),
      ]),
  },
  'data-landing': {
    countries: ['br'],
    convert(old, around) {
      const [{ question, query, rows, note }, audience] = [part(old.example), part(old.audience)];
      const course = old.courseId;
      return landing('analista-de-dados-landing', old, around, { background: 'dark' }, [
        { type: 'figures', title: question, text: note, code: query, background: 'soft', ...bars(rows) },
        features(old.tools, { look: 'tinted' }, (item) => ({ label: item.tool, title: item.question })),
        { type: 'picture', title: audience.title, image: audience.image, points: audience.items },
        { type: 'steps', course },
        { type: 'teachers', course },
        { type: 'guarantee', course },
        { type: 'offer', course },
        faq(old.faq),
      ]);
    },
  },
  'illustration-landing': {
    countries: ['br'],
    convert(old, around) {
      const [manifesto, materials, course] = [part(old.manifesto), part(old.materials), old.courseId];
      return landing('ilustracao-landing', old, around, {}, [
        { type: 'gallery', look: 'pinned', background: 'soft', items: old.gallery },
        { type: 'picture', ...manifesto, text: asMarkdown(manifesto.text), side: 'right' },
        { type: 'steps', course },
        quote(old.quote),
        { type: 'teachers', course },
        { type: 'picture', title: materials.title, points: materials.items, background: 'dark' },
        { type: 'guarantee', course },
        { type: 'offer', course },
      ]);
    },
  },
};

/** Undefined where the old file has nothing for this country. */
export function convertedPage(key: string, copy: Part, code: CountryCode): Part | undefined {
  const { from = key, convert } = CONVERSIONS[key] ?? {};
  const old = part(copy[from]);
  return Object.keys(old).length ? convert?.(old, { copy, t: WORDS[localeOf(code)] }) : undefined;
}
