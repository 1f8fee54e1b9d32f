import { foldText } from './text.ts';

/** The first steps of the site's own addresses, and the word for a list's later pages. */
const RESERVED = new Set(
  `404 about-us account admin ambassadors analista-de-dados-landing api blog career-center-company
  career-center-students cookie-policy course-page cursos data documents error eventos healthz
  ilustracao-landing index index1 lead loan-request login metrics offers offers-updated pagina para-empresas
  payment pt-br reset-password sale sample-classroom support thank-you ui-kit ui-kit1 vacancies webinars`.split(
    /\s+/,
  ),
);

const MAX_SLUG_LENGTH = 120;

type SlugProblem = ['slugTooLong', number] | ['slugLetters' | 'slugNumber' | 'slugReserved', string];

/** Why a slug cannot be part of an address, if it cannot: a message's key and its value. */
export function slugProblem(slug: string): SlugProblem | undefined {
  if (slug.length > MAX_SLUG_LENGTH) return ['slugTooLong', MAX_SLUG_LENGTH];
  if (!/^[a-z\d]+([-_][a-z\d]+)*$/.test(slug)) return ['slugLetters', slug];
  if (/^\d+$/.test(slug)) return ['slugNumber', slug];
  return RESERVED.has(slug) || slug.endsWith('-experimental') ? ['slugReserved', slug] : undefined;
}

/** "Pães & bolos" gives `paes-bolos`. */
export function slugFrom(name: string): string {
  const words = foldText(name)
    .slice(0, MAX_SLUG_LENGTH)
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? '';
}
