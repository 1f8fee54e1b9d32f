/** The first steps of the site's own addresses, and the word for a list's later pages. */
const RESERVED = new Set(
  `404 about-us admin ambassadors analista-de-dados-landing api blog career-center-company
  career-center-students cookie-policy course-page cursos data documents error eventos healthz
  ilustracao-landing index index1 lead loan-request login metrics offers offers-updated pagina para-empresas
  payment pt-br reset-password sale support thank-you ui-kit ui-kit1 vacancies webinars`.split(/\s+/),
);

const MAX_SLUG_LENGTH = 120;

/** Why a slug cannot be part of an address, if it cannot. */
export function slugProblem(slug: string): string | undefined {
  if (slug.length > MAX_SLUG_LENGTH) return `is longer than ${MAX_SLUG_LENGTH} characters`;
  if (!/^[a-z\d]+([-_][a-z\d]+)*$/.test(slug)) {
    return `"${slug}" may only have letters without accents, digits and hyphens`;
  }
  if (/^\d+$/.test(slug)) return `"${slug}" needs a letter: a number alone is read as an id`;
  if (RESERVED.has(slug) || slug.endsWith('-experimental')) {
    return `"${slug}" is the address of another page`;
  }
  return undefined;
}
