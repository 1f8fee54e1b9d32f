import { expect } from 'vitest';
import { HOME, visitorsOf } from './busy-school.ts';
import { chatOf } from './chat.ts';
import { uniqueEmail } from './leads.ts';

/** `vereda faults` runs everything, and `npm test` what is quick. */
export const ALL_FAULTS = Boolean(process.env.ALL_FAULTS);

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 100 });

/** Runs `cause`, holds the server to what it promises meanwhile, then runs `mend` and expects it to be well. */
export async function expectToWeather(server, school, { cause, mend }) {
  const visitors = visitorsOf(server, school);
  const room = chatOf(server, 'aberto');
  const secret = await room.register();
  const { id, payment } = await visitors.pay();
  using reader = await room.read();
  const lead = { name: 'Maria José', email: uniqueEmail() };
  const writes = () =>
    Promise.all([
      visitors.lead(lead),
      visitors.register('aberto', lead),
      visitors.chat(secret, 'Oi'),
      visitors.order(),
      visitors.notify(payment),
    ]);

  await cause();
  const [refused, withoutScripts] = await Promise.all([
    writes(),
    visitors.lead(lead, { accept: 'text/html' }),
  ]);
  expect(refused.map(({ status, headers }) => [status, headers['retry-after']])).toEqual(
    Array(5).fill([503, '5']),
  );
  const { message } = refused[0].json().error;
  expect(message).toContain('tente novamente');
  expect(withoutScripts.text).toContain(message);
  expect(withoutScripts.text).toContain('value="Maria José"');
  expect(await server.send('br', '/pt-br')).toMatchObject({ status: 200, text: HOME });

  await mend();
  await eventually(async () => (await server.send('br', '/healthz')).status).toBe(200);
  expect((await writes()).map(({ status }) => status)).toEqual([201, 201, 201, 201, 200]);
  expect(await server.leadsOf(lead.email)).toHaveLength(1);
  expect((await server.admin('br', `/orders/${id}`)).json().data.status).toBe('paid');
  await eventually(reader.texts).toEqual(['Oi']);
  await eventually(() => school.delivered.map(({ email }) => email)).toContain(lead.email);
}
