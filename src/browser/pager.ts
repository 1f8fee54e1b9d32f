import type { Locale } from '#src/domain/countries.ts';
import { pageWindow } from '#src/domain/paging.ts';
import { resultMessages } from '#src/i18n/messages/results.ts';

/** A list's page links, as a string because the build and the filters both draw them. */
export function pagerHtml(
  current: number,
  pageCount: number,
  hrefOf: (page: number) => string,
  locale: Locale,
): string {
  if (pageCount < 2) return '';
  const t = resultMessages(locale);
  const link = (page: number, attributes: string, text: string | number): string =>
    `<a href="${hrefOf(page).replaceAll('&', '&amp;')}" ${attributes}>${text}</a>`;

  const numbers = pageWindow(current, pageCount).map((page) =>
    page === 'gap'
      ? '<span aria-hidden="true">…</span>'
      : link(page, `aria-label="${t.page(page)}"${page === current ? ' aria-current="page"' : ''}`, page),
  );
  return numbers.join('') + (current < pageCount ? link(current + 1, 'rel="next"', t.nextPage) : '');
}
