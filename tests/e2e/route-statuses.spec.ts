import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { routes } from '#src/routing/routes.ts';
import { expect, test } from '../support/browser.ts';
import { plannedPages, sample } from '../support/sample-site.ts';

const EVERYWHERE = COUNTRY_CODES;
const WITH_EVENTS = ['br', 'mx'];

/** A path without its prefix, who has it, and its Portuguese form where that differs. */
const PAGES = [
  ['/', EVERYWHERE],
  ['/cursos', EVERYWHERE],
  ['/cursos/pagina/2', EVERYWHERE],
  ['/cursos/sql', EVERYWHERE],
  ['/datos', EVERYWHERE, '/dados'],
  ['/datos/sql', EVERYWHERE, '/dados/sql'],
  ['/course-page/analista-de-datos', EVERYWHERE, '/course-page/analista-de-dados'],
  ['/analista-de-datos-experimental', EVERYWHERE, '/analista-de-dados-experimental'],
  ['/blog', EVERYWHERE],
  ['/blog/datos', EVERYWHERE, '/blog/dados'],
  ['/blog/que-hace-un-analista-de-datos', EVERYWHERE, '/blog/o-que-faz-um-analista-de-dados'],
  ['/about-us', EVERYWHERE],
  ['/ambassadors', EVERYWHERE],
  ['/career-center-company', EVERYWHERE],
  ['/career-center-students', EVERYWHERE],
  ['/vacancies', EVERYWHERE],
  ['/para-empresas/corporate-education', EVERYWHERE],
  ['/para-empresas/challenges', EVERYWHERE],
  ['/semana-de-los-datos', EVERYWHERE, '/semana-dos-dados'],
  ['/semana-de-los-datos/thankyou', EVERYWHERE, '/semana-dos-dados/thankyou'],
  ['/cookie-policy', EVERYWHERE],
  ['/sale', EVERYWHERE],
  ['/sale/new-design', EVERYWHERE],
  ['/sale/temporada-de-carrera', EVERYWHERE, '/sale/temporada-da-carreira'],
  ['/sale/thankyou', EVERYWHERE],
  ['/offers', EVERYWHERE],
  ['/offers/any-id', EVERYWHERE],
  ['/offers/success', EVERYWHERE],
  ['/offers/any-id/success', EVERYWHERE],
  ['/offers-updated', EVERYWHERE],
  ['/offers-updated/any-id', EVERYWHERE],
  ['/loan-request', EVERYWHERE],
  ['/loan-request/any-id', EVERYWHERE],
  ['/loan-request/result', EVERYWHERE],
  ['/loan-request/fail', EVERYWHERE],
  ['/payment/generate', EVERYWHERE],
  ['/payment/success', EVERYWHERE],
  ['/payment/fail', EVERYWHERE],
  ['/thank-you', EVERYWHERE],
  ['/lead', EVERYWHERE],
  ['/account', EVERYWHERE],
  ['/login', EVERYWHERE],
  ['/login/link', EVERYWHERE],
  ['/sample-classroom', EVERYWHERE],
  ['/reset-password', EVERYWHERE],
  ['/error', EVERYWHERE],
  ['/ui-kit', EVERYWHERE],
  ['/ui-kit1', EVERYWHERE],
  ['/analista-de-dados-landing', ['br']],
  ['/analista-de-dados-landing/thankyou', ['br']],
  ['/ilustracao-landing', ['br']],
  ['/ilustracao-landing/thankyou', ['br']],
  ['/support', ['mx']],
  ...['/webinars', '/eventos'].flatMap((prefix) => [
    [prefix, WITH_EVENTS],
    [`${prefix}/pagina/2`, WITH_EVENTS],
    [`${prefix}/datos`, WITH_EVENTS, `${prefix}/dados`],
    [`${prefix}/maraton-de-datos`, WITH_EVENTS, `${prefix}/maratona-de-dados`],
    [`${prefix}/taller-de-sketchbook`, WITH_EVENTS, `${prefix}/oficina-de-sketchbook`],
    ...['', '/thankyou'].map((end) => [
      `${prefix}/maraton-de-datos/temporada-de-carrera${end}`,
      WITH_EVENTS,
      `${prefix}/maratona-de-dados/temporada-da-carreira${end}`,
    ]),
    [`${prefix}/no-such-event`, []],
  ]),
  ['/lead/event', WITH_EVENTS],
  ['/404', []],
  ['/idiomas', []],
  ['/no-such-direction', []],
  ['/cursos/no-such-topic', []],
  ['/cursos/pagina/9', []],
  ['/marketing/git', []],
  ['/course-page/no-such-course', []],
  ['/course-page/999', []],
  ['/blog/no-such-post', []],
  ['/para-empresas', []],
  ['/sale/no-such-sale', []],
  ['/offers/any-id/other', []],
];

const REDIRECTS = [
  ['/index1', 301, '/'],
  ['/course-page', 301, '/cursos'],
  ['/cursos/', 301, '/cursos'],
  ['/blog/', 301, '/blog'],
  ['/offers/any-id/', 301, '/offers/any-id'],
  ['/course-page/108', 302, '/course-page/analista-de-datos', '/course-page/analista-de-dados'],
];

const localised = (country, spanish, portuguese = spanish) =>
  country === 'br' ? `/pt-br${portuguese}`.replace(/^\/pt-br\/$/, '/pt-br') : spanish;

async function answer(country, path) {
  const { status, headers } = await sample.send(country, `${path}?utm_source=x`);
  return [path, status, headers.location].join(' ').trim();
}

for (const country of COUNTRY_CODES) {
  test(`every route answers as it should in ${country}`, async () => {
    for (const [spanish, countries, portuguese = spanish] of PAGES) {
      const path = localised(country, spanish, portuguese);
      const exists = countries.includes(country);
      expect.soft(await answer(country, path)).toBe(`${path} ${exists ? 200 : 404}`);

      // Brazil's unprefixed paths lead to its pages; elsewhere the prefix leads nowhere.
      const other = country === 'br' ? portuguese : localised('br', spanish);
      expect
        .soft(await answer(country, other))
        .toBe(country === 'br' && exists ? `${other} 301 ${path}?utm_source=x` : `${other} 404`);
    }
    for (const [from, status, ...to] of REDIRECTS) {
      const path = localised(country, from);
      expect
        .soft(await answer(country, path))
        .toBe(`${path} ${status} ${localised(country, ...to)}?utm_source=x`);
    }
  });
}

test('the table above has a row for every route', async () => {
  const covered = new Set(['not-found']);
  for (const country of ['br', 'mx']) {
    const listed = PAGES.map(([spanish, , portuguese]) => localised(country, spanish, portuguese));
    for (const { path, route } of await plannedPages(country)) if (listed.includes(path)) covered.add(route);
  }
  expect([...covered].sort()).toEqual(Object.keys(routes).sort());
});
