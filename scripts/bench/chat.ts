import { setTimeout as pause } from 'node:timers/promises';
import { Problem } from '#src/content/problems.ts';
import { addressOf } from '#src/contracts/call.ts';
import { followChat } from '#src/contracts/chat.ts';
import { registerForEvent } from '#src/contracts/event-calls.ts';
import { isRegistrationOpen } from '#src/domain/event-status.ts';
import { readSnapshot } from '#src/content/store.ts';
import { snapshot } from '../commands/snapshot.ts';
import { markedText, Readers } from './chat-readers.ts';
import { Connection, FORM_HEADERS, jsonCall } from './connection.ts';
import { atMost, msOf, ratioAtMost, rowOf, type Row } from './rows.ts';
import { startSubject, type Subject } from './subject.ts';
import { benchWorkspace } from './workspace.ts';

const STREAMS = 10_000;
const MESSAGES_A_SECOND = 20;
const MESSAGES = 12 * MESSAGES_A_SECOND;
const WRITERS = 60;
const STRAGGLERS_MS = 5000;

type Figures = Record<'joinMs' | 'p50' | 'p99' | 'megabytes' | 'deliveries' | 'faults', number>;

async function register({ port }: Subject, slug: string): Promise<string[]> {
  using connection = await Connection.open(port);
  const secrets: string[] = [];
  while (secrets.length < WRITERS) {
    const { data } = await connection.json<{ data: { secret: string } }>({
      path: addressOf(registerForEvent, { params: { slug } }),
      headers: FORM_HEADERS,
      body: `name=Ana+Lima&email=ana${secrets.length}@example.com&phone=21987650001&consent=on`,
    });
    secrets.push(data.secret);
  }
  return secrets;
}

/** A delay counts from when its message was due, so a server that is slow to take one gains nothing. */
async function write(
  connection: Connection,
  { path, secret, first }: { path: string; secret: string; first: number },
  dueAt: number[],
): Promise<void> {
  for (let index = first; index < dueAt.length; index += WRITERS) {
    await pause(Math.max(0, (dueAt[index] ?? 0) - performance.now()));
    const headers = { 'X-Attendee': secret, 'Idempotency-Key': String(index) };
    await connection.send(jsonCall(path, { text: markedText(index) }, headers));
  }
}

async function measure(subject: Subject, path: string, secrets: string[]): Promise<Figures> {
  using readers = new Readers();
  const joinMs = await msOf(() => readers.open(subject.port, path, STREAMS));

  const start = performance.now() + 1000;
  readers.sentAt.push(
    ...Array.from({ length: MESSAGES }, (_, index) => start + (1000 * index) / MESSAGES_A_SECOND),
  );
  await Promise.all(
    secrets.map(async (secret, first) => {
      using connection = await Connection.open(subject.port);
      await write(connection, { path, secret, first }, readers.sentAt);
    }),
  );
  const deadline = performance.now() + STRAGGLERS_MS;
  while (readers.deliveries < STREAMS * MESSAGES && performance.now() < deadline) await pause(50);

  return {
    joinMs,
    p50: readers.percentile(0.5),
    p99: readers.percentile(0.99),
    megabytes: await subject.peakMegabytes(),
    deliveries: readers.deliveries,
    faults: STREAMS * MESSAGES - readers.deliveries + readers.outOfOrder,
  };
}

/** One room of the real server, then a bare Node broadcast, under the same load. */
export async function benchChat(): Promise<Row[]> {
  const workspace = benchWorkspace('chat');
  await snapshot(workspace, ['br'], { skipCurrent: true });
  const { events } = await readSnapshot(workspace.paths.snapshot('br'));
  const event = events.find(
    ({ chat, venue, topics }) => chat && !venue && isRegistrationOpen(topics, Date.now()),
  );
  if (!event) throw new Problem('The chat benchmark needs an upcoming online event with a chat in Brazil.');

  const run = async (name: 'vereda' | 'bare chat'): Promise<Figures> => {
    await using subject = await startSubject(name, workspace);
    const secrets =
      name === 'vereda' ? await register(subject, event.slug) : Array<string>(WRITERS).fill('none');
    return await measure(subject, addressOf(followChat, { params: { slug: event.slug } }), secrets);
  };
  const [own, bare] = [await run('vereda'), await run('bare chat')];

  return [
    rowOf('Chat: p99 delivery, ms', own.p99, bare.p99, ratioAtMost(1.5)),
    rowOf('Chat: median delivery, ms', own.p50, bare.p50),
    rowOf('Chat: peak memory, MB', own.megabytes, bare.megabytes, atMost(600)),
    rowOf('Chat: deliveries', own.deliveries, bare.deliveries),
    rowOf('Chat: lost, repeated or out of order', own.faults, bare.faults, atMost(0)),
    rowOf('Chat: opening 10,000 streams, ms', own.joinMs, bare.joinMs),
  ];
}
