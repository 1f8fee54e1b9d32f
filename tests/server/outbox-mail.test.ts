import { expect, onTestFinished, test } from 'vitest';
import { paletteOf } from '#src/brand/palette.ts';
import { toMail } from '#src/server/mail/compose.ts';
import { enqueue } from '#src/server/outbox/queue.ts';
import { AT_ONCE } from '#src/server/outbox/worker.ts';
import { createSmallSchool } from '../support/small-school.ts';
import { mockSmtp } from '../support/smtp.ts';

const HOUR = 3_600_000;
const LETTERHEAD = {
  from: { name: 'Vereda', address: 'ola@example.com' },
  language: 'pt-br',
  palette: paletteOf({}),
  heading: 'Vereda',
};
const WORDS = {
  subject: 'Olá',
  opening: '',
  closing: '',
  action: { label: 'Ver', url: 'https://x.example' },
};

const eventually = (read) => expect.poll(read, { interval: 20, timeout: 20_000 });
const people = (count) => Array.from({ length: count }, (_, index) => `person${index}@example.com`);

/** A school with a mail server on loopback, and a clock that the test moves. */
async function withSmtp() {
  const smtp = await mockSmtp();
  const school = await createSmallSchool({ SMTP_URL: `smtp://127.0.0.1:${smtp.port}` });
  onTestFinished(() => school[Symbol.asyncDispose]());
  let ahead = 0;
  const { db, now, outbox, jobs } = (await school.start({ now: () => new Date(Date.now() + ahead) }))
    .services;

  const admin = async (path) => (await school.admin('br', path)).json().data;
  return {
    ...{ smtp, school, db, now, jobs, admin },
    recipients: () => smtp.received.map(({ to }) => to),
    failures: () => school.logLines.filter((line) => line.includes('delivery failed')).length,
    settled: () => eventually(() => admin('/outbox?state=pending')).toEqual([]),
    /** Each in a transaction of its own, all at once. Gives how many were queued. */
    async queue(kind, addresses, letter = {}) {
      const one = (to) =>
        db
          .transaction()
          .execute((tx) => enqueue(tx, [toMail(LETTERHEAD, { ...WORDS, kind, to, ...letter })], now()));
      const queued = await Promise.all(addresses.map(one));
      outbox.wake();
      return queued.filter(Boolean).length;
    },
    moveClock(ms) {
      ahead += ms;
      outbox.wake();
    },
  };
}

test('an access mail passes confirmations that are stuck, and all go over a few kept connections', async () => {
  const { smtp, queue, recipients } = await withSmtp();
  const gate = Promise.withResolvers();
  smtp.beforeTaking = (to) => to.startsWith('person') && gate.promise;
  await queue('event.registered', people(40));
  await queue('access', ['buyer@example.com']);
  await eventually(recipients).toEqual(['buyer@example.com']);

  gate.resolve();
  await eventually(recipients).toHaveLength(41);
  expect(smtp.connections).toBeLessThanOrEqual(AT_ONCE.mail + 1);
});

test('one slow mail holds up no other, and is not sent again meanwhile', async () => {
  const { smtp, queue, recipients, moveClock, settled } = await withSmtp();
  const gate = Promise.withResolvers();
  smtp.beforeTaking = (to) => to.startsWith('slow') && gate.promise;
  await queue('access', ['slow@example.com']);
  await queue('access', people(20));
  await eventually(recipients).toHaveLength(20);

  moveClock(HOUR);
  await queue('access', ['last@example.com']);
  await eventually(recipients).toHaveLength(21);
  gate.resolve();
  await settled();
  expect(recipients()).toHaveLength(22);
});

test('after a spent quota, staff have been warned, late mail is dropped, and the rest goes', async () => {
  const { smtp, queue, recipients, admin, now, moveClock, failures, settled } = await withSmtp();
  expect(await admin('/outbox/warnings')).toMatchObject({ stuck: [], expiredMail: 0 });
  smtp.replies.sender = '550 daily quota';
  await queue('access', ['buyer@example.com']);
  await queue('event.reminder', ['late@example.com'], { expiresAt: new Date(+now() + HOUR) });
  await queue('event.reminder', ['timely@example.com'], { expiresAt: new Date(+now() + 3 * HOUR) });
  await eventually(failures).toBe(3);
  expect((await admin('/outbox/warnings')).stuck).toMatchObject([
    { to: 'mail', count: 3, lastError: 'EENVELOPE 550' },
  ]);

  smtp.replies = {};
  moveClock(2 * HOUR);
  await settled();
  expect(recipients().sort()).toEqual(['buyer@example.com', 'timely@example.com']);
  expect(await admin('/outbox?state=expired&to=mail')).toMatchObject([
    { mailKind: 'event.reminder', recipient: 'late@example.com' },
  ]);
  expect(await admin('/outbox/warnings')).toMatchObject({ stuck: [], expiredMail: 1, deadMail: 0 });
});

test('a password link that waited out an outage arrives with its whole life, and is never in the outbox', async () => {
  const { smtp, school, db, moveClock, failures, settled } = await withSmtp();
  await school.snapshot('br');
  const json = { email: 'ana@example.com', password: 'a long pass phrase' };
  await school.send('br', '/api/lms/auth/register', { json });
  await settled();
  smtp.received.length = 0;
  smtp.replies.sender = '451 Try later';
  await school.send('br', '/api/lms/auth/restore-password', { json });
  await eventually(failures).toBe(1);
  expect(JSON.stringify(await db.selectFrom('outbox').selectAll().execute())).not.toContain('reset-password');

  smtp.replies = {};
  moveClock(5 * HOUR);
  await settled();
  moveClock(0.9 * HOUR);
  const [{ text, html }] = smtp.received;
  const [link, token] = /\S+#(\S+)/.exec(text);
  expect(html).toContain(`href="${link}"`);
  const reset = await school.send('br', '/api/lms/auth/reset-password', {
    json: { token, password: 'another pass phrase' },
  });
  expect(reset.status).toBe(200);
});

test('a stranger fills a mailbox only so far, and takes none of the room for its owner’s way in', async () => {
  const { queue, moveClock, settled } = await withSmtp();
  const owner = 'ana.silva@gmail.com';
  const spellings = Array.from({ length: 25 }, (_, index) => `anasilva+${index}@gmail.com`);
  expect(await queue('event.registered', spellings)).toBe(10);
  expect(await queue('event.cancelled', [owner])).toBe(0);
  expect(await queue('addressProof', spellings)).toBe(10);

  for (const kind of ['access', 'prize']) expect(await queue(kind, [owner])).toBe(1);
  expect(await queue('passwordReset', Array(5).fill(owner), { isKnownAddress: true })).toBe(3);

  for (const room of [10, 10, 0]) {
    await settled();
    moveClock(1.1 * HOUR);
    expect(await queue('event.registered', spellings)).toBe(room);
  }
});

test('mail that was refused counts toward no cap', async () => {
  const { smtp, queue, settled, admin } = await withSmtp();
  smtp.replies.recipient = '552 5.2.2 Mailbox full';
  await queue('passwordReset', Array(3).fill('ana@example.com'));
  await settled();
  expect(await admin('/outbox/warnings')).toMatchObject({ deadMail: 3, stuck: [] });
  expect(await queue('passwordReset', ['ana@example.com'])).toBe(1);
});

test('setting a fast clock back strands no retry, and keeps no cap spent', async () => {
  const { smtp, queue, recipients, moveClock, failures, settled } = await withSmtp();
  moveClock(240 * HOUR);
  await queue('passwordReset', Array(3).fill('ana@example.com'));
  await settled();
  smtp.replies.sender = '451 Try later';
  await queue('refund', ['bia@example.com']);
  await eventually(failures).toBe(1);

  smtp.replies = {};
  moveClock(-240 * HOUR);
  await eventually(recipients).toContain('bia@example.com');
  expect(await queue('passwordReset', ['ana@example.com'])).toBe(1);
});
