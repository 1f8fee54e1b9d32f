import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { chatOf } from './chat.ts';
import { HOUR, VENUE, writeEvent } from './events.ts';
import { publishFiles } from './hand-made-site.ts';
import { mockService } from './http.ts';
import { newLead, postLead } from './leads.ts';
import { MERCADO_PAGO_KEYS, mockMercadoPago } from './mercado-pago.ts';
import { createSmallSchool } from './small-school.ts';

export const COURSE = 110;
export const HOME = 'The home page';

const RETRY_PAGE =
  '<html><body><main><p data-refusal></p><form><input name="name"></form></main></body></html>';

/** Brazil with pages, three events that start in two hours, Mercado Pago and a CRM. No server runs yet. */
export async function createBusySchool(variables = {}) {
  const school = await createSmallSchool({
    ...MERCADO_PAGO_KEYS,
    REQUESTS_PER_MINUTE: '1000000',
    ...variables,
  });
  const provider = await mockMercadoPago();
  const delivered = [];
  const crm = await mockService(async (request, response) => {
    delivered.push(Object.fromEntries(new URLSearchParams(await text(request).catch(() => ''))));
    response.end();
  });
  school.set('br.yaml', {
    domain: 'br.school.example',
    payments: { provider: 'mercadoPago', apiUrl: provider.origin },
    endpoints: { lead: crm.origin },
  });

  const schedule = [{ start: new Date(Date.now() + 2 * HOUR).toISOString() }];
  writeEvent(school, 'aberto', { id: 1001, schedule });
  writeEvent(school, 'lotado', { id: 1002, schedule, venue: VENUE, places: 3 });
  writeEvent(school, 'lembrado', { id: 1003, schedule });
  await school.snapshot('br');
  for (const code of COUNTRY_CODES)
    await publishFiles(
      school,
      code,
      code === 'br'
        ? { 'pt-br.html': HOME, 'pt-br/lead.html': RETRY_PAGE, 'pt-br/lead/event.html': RETRY_PAGE }
        : {},
    );

  const parts = [{ ...school }, provider, crm];
  return Object.assign(school, {
    provider,
    delivered,
    async [Symbol.asyncDispose]() {
      for (const part of parts) await part[Symbol.asyncDispose]();
    },
  });
}

/** What people do in a busy school, through one of its servers. Each gives the server's reply. */
export function visitorsOf(server, { provider }) {
  const follow = (url, options) => server.send('br', url.replace(/^https?:\/\/[^/]+/, ''), options);
  const visitors = {
    lead: (fields, headers) => postLead(server, newLead(fields), { country: 'br', ...headers }),
    register: (slug, fields) =>
      server.send('br', `/api/events/${slug}/registrations`, { form: newLead(fields) }),
    chat: (secret, message) => chatOf(server, 'aberto').post(secret, message),
    order: (fields) =>
      server.send('br', '/api/billing/orders', { json: { ...newLead(), items: [COURSE], ...fields } }),
    notify: (payment) => follow(...provider.webhook(payment)),

    /** An order that is paid at the provider, which has not told the school yet. */
    async pay(fields) {
      const { id, payUrl } = (await visitors.order(fields)).json().data;
      return { id, payment: provider.pay((await follow(payUrl)).headers.location) };
    },
    async newCode(usageLimit) {
      const json = { code: randomUUID().slice(0, 13), percent: 90, usageLimit };
      return (await server.admin('br', '/promo-codes', { json })).json().data.code;
    },
  };
  return visitors;
}
