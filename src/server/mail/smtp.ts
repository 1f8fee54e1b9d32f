import { createTransport, type NodemailerError } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import type { SMTPPoolOptions } from 'nodemailer/lib/smtp-pool';
import type { Failure } from '../outbox/attempts.ts';
import { AT_ONCE } from '../outbox/worker.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i;
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

/** The standard codes for no such address, a mailbox that is full or closed, and a message too big or malformed. */
const ABOUT_THE_MAIL = /\b5\.(1\.[1-36]|1\.10|2\.[1-3]|3\.4|6\.\d+)\b/;
/** Many servers put off refusing the school itself until they have heard the recipient, or the whole mail. */
const ABOUT_THE_SCHOOL =
  /^53[0458]|\b5\.(1\.[78]|[345]\.\d+|7\.\d+)\b|quota|limit|too many|relay|sender|from address|auth|verif|suspend|paused|credit|blocked|blacklist/i;
const ABOUT_THE_CONTENT = /spam|virus|content/i;

/** Beyond this machine, a password is sent only once the connection is encrypted, whatever the address asks. */
export function smtpOptions(url: string): SMTPPoolOptions {
  const given: SMTPPoolOptions = parseConnectionUrl(url);
  const needsTls = given.auth && !LOOPBACK.test(given.host ?? 'localhost');
  // The outbox does the retrying, so the pool does none.
  const pool = { maxConnections: AT_ONCE.mail, maxRequeues: 0 };
  return { ...TIMEOUTS, ...pool, ...given, ...(needsTls && { requireTLS: true }) };
}

export function smtpPool(url: string): ReturnType<typeof createTransport> {
  return createTransport({ ...smtpOptions(url), pool: true });
}

/** In doubt it is not: a mail that is tried again is only late, while one given up on is lost. */
function isMailRefused({ command, responseCode = 0, response = '' }: NodemailerError): boolean {
  if (responseCode < 500 || (command !== 'RCPT TO' && command !== 'DATA')) return false;
  // The recipient's address may hold any word.
  const words = response.replace(/[^\s@]+@\S+/g, '');
  if (ABOUT_THE_MAIL.test(words) || (command === 'DATA' && ABOUT_THE_CONTENT.test(words))) return true;
  return !ABOUT_THE_SCHOOL.test(words);
}

/** Codes only: a mail server's own words repeat the recipient. */
export function failureOf(error: NodemailerError): Failure {
  return {
    reason: `${error.code ?? 'failed'} ${error.responseCode ?? ''}`.trim(),
    isFinal: isMailRefused(error),
  };
}
