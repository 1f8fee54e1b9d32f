import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/**
 * A mail server on loopback, without TLS. `replies` may hold a refusal such as `550 No such user` for
 * `greeting`, `sender`, `recipient` or `message`, and `beforeTaking` may keep a mail waiting.
 */
export async function mockSmtp() {
  const smtp = { received: [], passwords: [], connections: 0, replies: {}, beforeTaking: async () => {} };
  const refusalAt = (step) => {
    const reply = smtp.replies[step];
    return reply && Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
  };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    authOptional: true,
    closeTimeout: 100,
    onConnect(_session, done) {
      smtp.connections++;
      done(refusalAt('greeting'));
    },
    onAuth({ password }, _session, done) {
      smtp.passwords.push(password);
      done(null, { user: password === 'right' ? 'school' : undefined });
    },
    onMailFrom: (_address, _session, done) => done(refusalAt('sender')),
    onRcptTo: (_address, _session, done) => done(refusalAt('recipient')),
    async onData(stream, _session, done) {
      const { to, text, html } = await simpleParser(stream);
      await smtp.beforeTaking(to.text);
      if (!smtp.replies.message) smtp.received.push({ to: to.text, text, html });
      done(refusalAt('message'));
    },
  }).on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return Object.assign(smtp, { port: server.server.address().port });
}
