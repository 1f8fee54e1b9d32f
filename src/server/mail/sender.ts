import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import writeFileAtomic from 'write-file-atomic';
import type { Workspace } from '#src/settings/workspace.ts';
import type { StoredMessage } from '../outbox/tables.ts';
import { queueName, type Sender } from '../outbox/worker.ts';
import type { Mail } from './compose.ts';
import { wordsFileOf } from './kept.ts';
import { failureOf, smtpPool } from './smtp.ts';

type Post = (mail: SendMailOptions, message: StoredMessage, stopping: AbortSignal) => Promise<unknown>;

/** Each queue keeps its own connections, so urgent mail never waits for one. */
function bySmtp(url: string): Post {
  const pools = new Map<string, ReturnType<typeof smtpPool>>();
  return (mail, message, stopping) => {
    stopping.throwIfAborted();
    const pool = pools.get(queueName(message)) ?? smtpPool(url);
    if (!pools.has(queueName(message))) stopping.addEventListener('abort', () => pool.close());
    pools.set(queueName(message), pool);
    return pool.sendMail(mail);
  };
}

function toFolder(folder: string): Post {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return async (mail, { id, created_at }) => {
    const file = join(folder, `${created_at.replace(/\D/g, '')}-${id}.eml`);
    const { message } = await transport.sendMail(mail);
    await mkdir(folder, { recursive: true });
    await writeFileAtomic(wordsFileOf(file), JSON.stringify(mail, ['to', 'subject', 'text']), {
      mode: 0o600,
    });
    await writeFileAtomic(file, message as Buffer, { mode: 0o600 });
  };
}

/** Sends through SMTP_URL. With none, keeps each mail as a file for staff to read. */
export function mailSender({ environment: { SMTP_URL }, paths }: Workspace): Sender {
  const post = SMTP_URL ? bySmtp(SMTP_URL) : toFolder(paths.mail);

  return async (message, stopping) => {
    const mail = JSON.parse(message.payload) as Mail;
    // The same on every attempt, so that a mailbox can fold a repeat into the first.
    const messageId = `<${message.id}@${mail.from.address.split('@').at(-1)}>`;
    try {
      await post({ ...mail, messageId, date: new Date(message.created_at) }, message, stopping);
      return undefined;
    } catch (error) {
      return failureOf(error as NodemailerError);
    }
  };
}
