import { createTransport } from 'nodemailer';
import { expect, onTestFinished, test } from 'vitest';
import { mailSender } from '#src/server/mail/sender.ts';
import { smtpOptions } from '#src/server/mail/smtp.ts';
import { mockSmtp } from '../support/smtp.ts';

const mail = { from: { name: 'Vereda', address: 'ola@example.com' }, to: 'ana@example.com', text: 'Olá' };

function sendThrough({ port }, password = 'right') {
  const stopping = new AbortController();
  onTestFinished(() => stopping.abort());
  const send = mailSender({ environment: { SMTP_URL: `smtp://school:${password}@127.0.0.1:${port}` } });
  const message = { id: 'one', channel: 'mail', payload: JSON.stringify(mail), created_at: '2027-01-01' };
  return send(message, stopping.signal);
}

test.each([
  ['greeting', '554 No service for you', false],
  ['sender', '550 daily quota', false],
  ['sender', '553 Not yours', false],
  ['recipient', '450 4.2.0 Greylisted', false],
  ['recipient', '554 5.7.1 <ana@example.com>: Relay access denied', false],
  ['recipient', '530 Must log in first', false],
  ['message', '550 5.4.5 Daily user sending limit exceeded', false],
  ['message', '554 Message rejected: Email address is not verified', false],
  ['recipient', '550 No such mailbox', true],
  ['recipient', '550 <limit@sender.example> does not exist', true],
  ['recipient', '550 5.1.1 User unknown in relay recipient table', true],
  ['recipient', '552 5.2.2 Over quota', true],
  ['message', '552 5.3.4 Message size exceeds fixed limit', true],
  ['message', '554 5.7.1 Rejected as spam', true],
])('only a refusal of that recipient or message is final: at the %s, "%s"', async (step, reply, isFinal) => {
  const smtp = await mockSmtp();
  smtp.replies[step] = reply;
  const failure = await sendThrough(smtp);
  expect(failure).toEqual({ reason: expect.stringMatching(`^E[A-Z]+ ${reply.slice(0, 3)}$`), isFinal });
});

test('a refused login is tried again, and on loopback a password needs no TLS', async () => {
  const smtp = await mockSmtp();
  expect(await sendThrough(smtp, 'wrong')).toEqual({ reason: 'EAUTH 535', isFinal: false });
  expect(await sendThrough(smtp)).toBeUndefined();
});

test.each([
  'mail.school.example',
  '127.0.0.1.school.example',
  'mail.school.example?requireTLS=false&ignoreTLS=true',
])('smtp://%s gets no password unless it offers STARTTLS', async (host) => {
  const smtp = await mockSmtp();
  // The options that such a host would get, tried on the loopback server.
  const options = { ...smtpOptions(`smtp://school:right@${host}`), host: '127.0.0.1', port: smtp.port };
  await expect(createTransport(options).sendMail(mail)).rejects.toMatchObject({ code: 'ETLS' });
  expect(smtp).toMatchObject({ connections: 1, passwords: [], received: [] });
});
