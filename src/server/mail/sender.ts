import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import writeFileAtomic from 'write-file-atomic';
import type { Workspace } from '#src/settings/workspace.ts';
import type { Sender } from '../outbox/worker.ts';
import type { Mail } from './compose.ts';
import { wordsFileOf } from './kept.ts';

type Post = (mail: SendMailOptions, fileName: string) => Promise<unknown>;

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

function bySmtp(url: string): Post {
  const transport = createTransport({ url, ...TIMEOUTS });
  return (mail) => transport.sendMail(mail);
}

function toFolder(folder: string): Post {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return async (mail, fileName) => {
    const { message } = await transport.sendMail(mail);
    await mkdir(folder, { recursive: true });
    const words = JSON.stringify(mail, ['to', 'subject', 'text']);
    await writeFileAtomic(wordsFileOf(join(folder, fileName)), words, { mode: 0o600 });
    await writeFileAtomic(join(folder, fileName), message as Buffer, { mode: 0o600 });
  };
}

/** Sends through SMTP_URL. With none, keeps each mail as a file for staff to read. */
export function mailSender({ environment: { SMTP_URL }, paths }: Workspace): Sender {
  const post = SMTP_URL ? bySmtp(SMTP_URL) : toFolder(paths.mail);

  return async ({ id, payload, created_at }) => {
    const mail = JSON.parse(payload) as Mail;
    // The same on every attempt, so that a mailbox can fold a repeat into the first.
    const messageId = `<${id}@${mail.from.address.split('@').at(-1)}>`;
    try {
      await post(
        { ...mail, messageId, date: new Date(created_at) },
        `${created_at.replace(/\D/g, '')}-${id}.eml`,
      );
      return undefined;
    } catch (error) {
      // Codes only: a mail server's own words repeat the recipient.
      const { code = 'failed', responseCode = 0 } = error as NodemailerError;
      return { reason: `${code} ${responseCode || ''}`.trim(), isFinal: responseCode >= 500 };
    }
  };
}
