import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Problem } from '#src/content/problems.ts';
import { addressOf } from '#src/contracts/call.ts';
import { followChat } from '#src/contracts/chat.ts';
import { registerForEvent } from '#src/contracts/event-calls.ts';
import { liveOfferCalls } from '#src/contracts/events-admin.ts';
import { progressAt } from '#src/domain/event-status.ts';
import { readSnapshot } from '#src/content/store.ts';
import { connect } from '#src/server/db/open.ts';
import { countOf } from '#src/server/db/page.ts';
import type { Database } from '#src/server/db/tables.ts';
import { createLog } from '#src/server/log.ts';
import { snapshot } from '../commands/snapshot.ts';
import { markedText, Readers } from './chat-readers.ts';
import { Connection, FORM_HEADERS, jsonCall } from './connection.ts';
import { atLeast, atMost, msOf, ratioAtMost, rowOf, type Row } from './rows.ts';
import { startSubject, type Subject } from './subject.ts';
import { benchWorkspace } from './workspace.ts';

const STREAMS = 10_000;
const MESSAGES_A_SECOND = 20;
/** Long enough for the job that stores attendance to come round, and to finish. One network may post no more in a minute. */
const MESSAGES = 15 * MESSAGES_A_SECOND;
const WRITERS = 60;
const STRAGGLERS_MS = 5000;
const ADMIN_TOKEN = randomUUID();

type Figures = Record<'joinMs' | 'p50' | 'p99' | 'megabytes' | 'deliveries' | 'faults' | 'stored', number>;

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

/** Copies of a real registration, with no mail to send and no record to gather meanwhile. */
async function addAttendees(db: Database, ids: string[]): Promise<void> {
  const model = await db.selectFrom('attendees').selectAll().executeTakeFirstOrThrow();
  const rows = ids.map((id) => ({ ...model, id, email: `${id}@example.com`, to_gather: null }));
  while (rows.length) await db.insertInto('attendees').values(rows.splice(0, 500)).execute();
}

/** It makes the server store the attendance of everyone who is watching. */
async function showOffer({ port }: Subject, slug: string, courseId: number | undefined): Promise<void> {
  using connection = await Connection.open(port);
  const path = addressOf(liveOfferCalls.show, { params: { slug } });
  await connection.send({
    ...jsonCall(path, { courseId }, { Authorization: `Bearer ${ADMIN_TOKEN}` }),
    method: 'PUT',
  });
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

interface Load {
  path: string;
  /** Of the attendee on each stream. */
  ids: string[];
  secrets: string[];
  atStart?: () => Promise<void>;
  /** Asked as the last message is posted. */
  countStored?: () => Promise<number>;
}

async function measure(
  subject: Subject,
  { path, ids, secrets, atStart, countStored }: Load,
): Promise<Figures> {
  using readers = new Readers();
  const joinMs = await msOf(() =>
    readers.open(
      subject.port,
      ids.map((id) => `${path}?attendee=${id}`),
    ),
  );

  const start = performance.now() + 1000;
  readers.sentAt.push(
    ...Array.from({ length: MESSAGES }, (_, index) => start + (1000 * index) / MESSAGES_A_SECOND),
  );
  await Promise.all([
    pause(1000).then(atStart),
    ...secrets.map(async (secret, first) => {
      using connection = await Connection.open(subject.port);
      await write(connection, { path, secret, first }, readers.sentAt);
    }),
  ]);
  const stored = (await countStored?.()) ?? 0;
  const deadline = performance.now() + STRAGGLERS_MS;
  while (readers.deliveries < STREAMS * MESSAGES && performance.now() < deadline) await pause(50);

  return {
    joinMs,
    stored,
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
  // The sample's live event begins with the school.
  rmSync(workspace.paths.firstStart, { force: true });
  await snapshot(workspace, ['br']);
  const { events } = await readSnapshot(workspace.paths.snapshot('br'));
  const event = events.find(
    ({ chat, venue, topics }) => chat && !venue && progressAt(topics, Date.now()).stage === 'live',
  );
  if (!event) throw new Problem('The chat benchmark needs a live online event with a chat in Brazil.');
  const path = addressOf(followChat, { params: { slug: event.slug } });
  const ids = Array.from({ length: STREAMS }, () => randomUUID());

  const runOwn = async (): Promise<Figures> => {
    await using subject = await startSubject('vereda', workspace, { ADMIN_TOKEN });
    await using db = connect(workspace, createLog('silent'));
    const secrets = await register(subject, event.slug);
    await addAttendees(db, ids);
    const counted = db
      .selectFrom('attendees')
      .where('seconds_present', '>', 0)
      .where('saw_offer_at', 'is not', null);
    const atStart = (): Promise<void> => showOffer(subject, event.slug, event.recommended.courseIds[0]);
    return await measure(subject, { path, ids, secrets, atStart, countStored: () => countOf(counted) });
  };
  const runBare = async (): Promise<Figures> => {
    await using subject = await startSubject('bare chat', workspace);
    return await measure(subject, { path, ids, secrets: Array<string>(WRITERS).fill('none') });
  };
  const [own, bare] = [await runOwn(), await runBare()];

  return [
    rowOf('Chat: p99 delivery, ms', own.p99, bare.p99, ratioAtMost(1.5)),
    rowOf('Chat: median delivery, ms', own.p50, bare.p50),
    rowOf('Chat: peak memory, MB', own.megabytes, bare.megabytes, atMost(600)),
    rowOf('Chat: deliveries', own.deliveries, bare.deliveries),
    rowOf('Chat: lost, repeated or out of order', own.faults, bare.faults, atMost(0)),
    rowOf('Chat: attendees stored meanwhile', own.stored, bare.stored, atLeast(STREAMS)),
    rowOf('Chat: opening 10,000 streams, ms', own.joinMs, bare.joinMs),
  ];
}
