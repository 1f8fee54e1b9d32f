import { expect, test } from 'vitest';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { MERCADO_PAGO_KEYS, mockMercadoPago } from '../support/mercado-pago.ts';
import { createBlankSchool } from '../support/school.ts';
import { mockSmtp } from '../support/smtp.ts';

const tryPayments = async (school, country) =>
  (await school.admin(country, '/guide/payment-trial', { json: {} })).json().data;

test('the guide has the causes of what the check finds, with their countries', async () => {
  await using school = await createBlankSchool();
  await school.start();
  const gaps = (await school.admin('br', '/guide')).json().data;
  const causes = ['mail', 'server', 'release', 'domain', 'sandbox', 'name', 'contact', 'privacy'];
  expect([...new Set(gaps.map(({ cause }) => cause))]).toEqual(causes);
  expect(gaps).toContainEqual({ cause: 'sandbox', country: 'co', line: expect.stringContaining('co.yaml') });
  expect(await tryPayments(school, 'br')).toBe('sandbox');
});

test('a trial of payments tells working keys from each way in which they fail', async () => {
  await using provider = await mockMercadoPago();
  const keys = {
    MERCADO_PAGO_TOKEN_MX: 'stale',
    MERCADO_PAGO_TOKEN_CL: 'token-br',
    MERCADO_PAGO_TOKEN_PE: '',
  };
  await using school = await createBlankSchool(COUNTRY_CODES, {
    ...MERCADO_PAGO_KEYS,
    ...keys,
  });
  for (const code of COUNTRY_CODES) {
    const payments = { provider: code === 'co' ? 'sandbox' : 'mercadoPago', apiUrl: provider.origin };
    school.set(`${code}.yaml`, { payments, ...(code !== 'ar' && { domain: `${code}.school.example` }) });
  }
  // With no address, the trial would go to the real provider.
  for (const { payments } of Object.values(school.workspace().countries))
    expect(payments.apiUrl).toMatch(/^http:\/\/127\./);
  await school.start();
  const results = await Promise.all(COUNTRY_CODES.map((code) => tryPayments(school, code)));
  expect(results).toEqual(['works', 'wrongKeys', 'noDomain', 'refused', 'noKeys', 'notChosen']);
  provider.isTestAccount = true;
  expect(await tryPayments(school, 'br')).toBe('testKeys');
});

test('a trial mail goes through the outbox, and its failure has a reason', async () => {
  const smtp = await mockSmtp();
  await using school = await createBlankSchool(['br'], { SMTP_URL: `smtp://127.0.0.1:${smtp.port}` });
  await school.snapshot('br');
  await publishFiles(school, 'br', { 'index.html': 'Olá' });
  await school.start();
  const trial = async () => {
    const { id } = (
      await school.admin('br', '/guide/mail-trials', { json: { to: 'ana@example.com' } })
    ).json().data;
    return async () => (await school.admin('br', `/guide/mail-trials/${id}`)).json().data;
  };
  await expect.poll(await trial()).toEqual({ state: 'sent', lastError: null, isKept: false });
  expect(smtp.received).toMatchObject([
    { to: 'ana@example.com', text: expect.stringContaining('Minha Escola') },
  ]);

  smtp.replies.sender = '550 5.7.1 sender not verified';
  await expect.poll(await trial()).toMatchObject({ state: 'pending', lastError: 'EENVELOPE 550' });
});
