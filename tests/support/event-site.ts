/** One Brazilian site whose events lie in 2040, on a server whose clock the tests set. */
import { rmSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { photo } from './blog.ts';
import { test as base } from './browser.ts';
import { HOUR, schedule, START, twoDays, VENUE, writeEvent } from './events.ts';
import { mockService } from './http.ts';
import { createSchool } from './school.ts';

export const HOSTILE = '</script><img src=x onerror="window.broken=1">';
export const serviceCalls = [];
export let school, service;
let ahead = 0;

const richText = (room) => `
De ~~R$ 900~~ por <ins>R$ 450</ins>. [Veja as dúvidas](#dúvidas).

![Uma aula](../../aula.jpg)

<iframe title="Aula inaugural" src="${room}"></iframe>
<iframe src="https://www.youtube.com/embed/aB3_dE-9xYz"></iframe>
<iframe title="Mapa da escola" src="https://maps.example/escola"></iframe>
<dl><dt>Protótipo</dt><dd>Um desenho que se pode testar</dd><dt>Grade</dt><dd>As colunas da tela</dd></dl>

| Semana | Tema |
| ------ | ---- |
| 1      | ${'Componentes'.repeat(6)} |

## Dúvidas

<details><summary>Há certificado?</summary>Sim, ao final.</details>
`;

async function startSite() {
  service = await mockService(async (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Access-Control-Allow-Headers', '*');
    if (request.method === 'OPTIONS') return response.end();
    serviceCalls.push({ path: request.url, ...(request.method === 'POST' && (await json(request))) });
    if (request.method === 'POST')
      return response.end(JSON.stringify({ loginLink: `${service.origin}/room` }));
    response.setHeader('Content-Type', 'text/html').end('<h1>No ar</h1>');
  });
  school = await createSchool();
  school.set('br.yaml', { allowedOrigins: [service.origin], webinarLoginUrl: `${service.origin}/login` });
  rmSync(school.file('content/events'), { recursive: true });
  school.set('content/sales/career-week/sale.yaml', { endDate: '26.03.2040' });
  school.edit('content/directions.yaml', (yaml) =>
    yaml.replace(/^design:\n/m, '$&  eventMetaTitle: Aulas abertas de design\n'),
  );
  const promo = { sale: 'career-week', promoCode: 'AOVIVO' };
  const stream = `${service.origin}/stream`;
  const events = {
    maratona: { type: 'marathon', schedule: twoDays, stream, directions: 'data', registeredElsewhere: 1280 },
    aberto: { schedule: [{ ...schedule[0], recording: 'https://youtu.be/dQw4w9WgXcQ' }], chat: false, promo },
    oficina: { type: 'workshop', schedule, venue: VENUE, places: 1, showPhoneField: true, chat: false },
    automatico: { schedule: [{ ...schedule[0], axlWebinarId: 'axl-7' }], chat: false },
  };
  Object.entries(events).forEach(([slug, facts], index) =>
    writeEvent(school, slug, { id: index + 1, ...facts }),
  );
  writeEvent(school, 'hostil', { id: 5, schedule, chat: false }, HOSTILE);
  const backToBack = [
    { id: 1, start: '29.04.2040 19:00', minutes: 60, stream },
    { id: 2, start: '29.04.2040 20:00', minutes: 240, stream: `${stream}/2` },
  ];
  writeEvent(school, 'seguido', { id: 6, schedule: backToBack, chat: false });
  for (let day = 10; day < 29; day++)
    writeEvent(
      school,
      `abril-${day}`,
      { id: day, schedule: [{ start: `${day}.04.2040 19:00` }] },
      `Reunião ${day}`,
    );
  const text = richText(stream);
  school.write('content/aula.jpg', await photo(900));
  for (const entry of ['events/automatico', 'courses/figma-basics', 'blog/first-game-jam'])
    school.edit(`content/${entry}/pt-br.md`, (words) => words.replace(/\n---\n.*/s, () => `\n---\n${text}`));
  await school.publish('br');
  await school.start({ now: () => new Date(Date.now() + ahead) });
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      await startSite();
      await use();
      await Promise.all([school, service].map((each) => each[Symbol.asyncDispose]()));
    },
    { scope: 'worker', auto: true, timeout: 180_000 },
  ],
  twoDaysBefore: [
    async ({ site }, use) => {
      setClock(-48 * HOUR);
      serviceCalls.length = 0;
      await use(site);
    },
    { auto: true },
  ],
});

export const setClock = (fromStart) => void (ahead = START + fromStart - Date.now());
export const open = (page, path) => page.goto(school.url('br', `/pt-br${path}`));
export const card = (page) => page.locator('#registration');
export const heading = (page) => card(page).getByRole('heading');
export const badge = (page) => page.locator('.event-hero .badges li:visible');
export const titles = (page) => page.locator('[data-cards] h3');
export const press = (page, name) => page.getByRole('button', { name }).click();

/** The page's own clock is fourteen years behind throughout. It only measures how much time passes. */
export async function openOnClock(page, path) {
  await page.clock.install();
  const [time] = await Promise.all([page.waitForResponse('**/api/time'), open(page, path)]);
  // A jump before the page has read it would count as the answer's delay.
  await time.finished();
  await page.clock.runFor(1000);
  return async (fromStart) => {
    const before = ahead;
    setClock(fromStart);
    await page.clock.fastForward(ahead - before);
  };
}
