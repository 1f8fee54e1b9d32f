/** A link with a limited life is made as its mail leaves, so no wait shortens it and the outbox holds no secret. */
import { randomUUID } from 'node:crypto';
import { escapeUTF8 as escape } from 'entities/escape';
import type { Sender } from '../outbox/worker.ts';
import type { Services } from '../services.ts';
import type { Mail } from './compose.ts';

/** One kind of link. Its feature lists it in `mailLinks`. */
export interface MailLink<Data = never> {
  /** The outbox stores it, so it never changes. */
  name: string;
  /** Runs before each attempt, and must leave earlier links good. With no address, the mail is withdrawn. */
  make: (services: Services, data: Data, messageId: string) => Promise<string | undefined>;
}

export interface LinkToMake {
  name: string;
  data: unknown;
  /** Stands for the address in the mail. It is random, so that nobody's text can pass for it. */
  placeholder: string;
}

/** `data` waits in the outbox as JSON. */
export function madeAtSending<Data>({ name }: MailLink<Data>, data: Data): LinkToMake {
  return { name, data, placeholder: randomUUID() };
}

function make(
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

    const url = await make(services(), link, message.id);
    if (!url) return 'withdrawn';
    const text = mail.text.replace(link.placeholder, () => url);
    const html = mail.html.replace(link.placeholder, () => escape(url));
    return send({ ...message, payload: JSON.stringify({ ...mail, text, html }) }, stopping);
  };
}
