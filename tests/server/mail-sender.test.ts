import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { mailSender } from '#src/server/mail/sender.ts';

test.each([
  ['wrong', { reason: 'EAUTH 535', isFinal: false }],
  ['right', { reason: 'EENVELOPE 550', isFinal: true }],
])('a refused login is tried again, and a refused recipient is not: %s password', async (typed, failure) => {
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ password }, _, done) => done(null, { user: password === 'right' ? 'school' : undefined }),
    onRcptTo: (_address, _session, done) => done(new Error('No such mailbox')),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));

  const send = mailSender({
    environment: { SMTP_URL: `smtp://school:${typed}@127.0.0.1:${smtp.server.address().port}` },
  });
  const mail = { from: { name: 'Vereda', address: 'ola@example.com' }, to: 'ana@example.com', text: 'Olá' };
  const message = { id: 'one', payload: JSON.stringify(mail), created_at: new Date().toISOString() };
  expect(await send(message, new AbortController().signal)).toEqual(failure);
});
