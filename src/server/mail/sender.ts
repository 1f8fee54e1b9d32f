import { createTransport, type NodemailerError } from 'nodemailer';
import type { Workspace } from '#src/settings/workspace.ts';
import { escapeUTF8 as escape } from 'entities/escape';
import { countOf } from '../db/page.ts';
import type { OutboxRow } from '../outbox/tables.ts';
import { queueName, type Sender } from '../outbox/worker.ts';
import type { Services } from '../services.ts';
import type { LinkToMake, Mail } from './compose.ts';
import { keepMail, keptMailName, removeKeptMail } from './kept.ts';
import { failureOf, smtpPool } from './smtp.ts';

type Post = (
  mail: Mail & { messageId: string; date: Date },
  message: OutboxRow,
  stopping: AbortSignal,
) => Promise<unknown>;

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

function toFolder(folder: string, services: () => Services): Post {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return async (mail, message) => {
    const eml = (await transport.sendMail(mail)).message as Buffer;
    await keepMail(folder, keptMailName(message), eml, mail);
    // An erasure that came while this was written has taken the message back, and found no file to remove.
    if (!(await countOf(services().db.selectFrom('outbox').where('id', '=', message.id))))
      await removeKeptMail(folder, keptMailName(message));
  };
}

/** Sends through SMTP_URL. With none, keeps each mail as a file for staff to read. */
export function mailSender(
  { environment: { SMTP_URL }, paths }: Workspace,
  services: () => Services,
): Sender {
  const post = SMTP_URL ? bySmtp(SMTP_URL) : toFolder(paths.mail, services);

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

function makeLink(
  services: Services,
  { name, data }: LinkToMake,
  messageId: string,
): Promise<string | undefined> {
  const link = services.features
    .flatMap(({ mailLinks = [] }) => mailLinks)
    .find((each) => each.name === name);
  if (!link) throw new Error(`No feature lists the mail link ${name}`);
  return link.make(services, data as never, messageId);
}

export function withLinksMade(services: () => Services, send: Sender): Sender {
  return async (message, stopping) => {
    const { link, ...mail } = JSON.parse(message.payload) as Mail;
    if (!link) return send(message, stopping);

    const url = await makeLink(services(), link, message.id);
    if (!url) return 'withdrawn';
    const text = mail.text.replace(link.placeholder, () => url);
    const html = mail.html.replace(link.placeholder, () => escape(url));
    return send({ ...message, payload: JSON.stringify({ ...mail, text, html }) }, stopping);
  };
}
