/** What a busy moment costs the next visitor. Each row's baseline is Vereda itself, at rest. */
import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { paletteOf } from '#src/brand/palette.ts';
import { getUser } from '#src/contracts/account-calls.ts';
import { logIn, signUp, type LoginReply } from '#src/contracts/account-forms.ts';
import { LMS_BASE } from '#src/contracts/accounts.ts';
import { createLog } from '#src/server/log.ts';
import { openDatabase } from '#src/server/db/open.ts';
import { toMail } from '#src/server/mail/compose.ts';
import { enqueue } from '#src/server/outbox/queue.ts';
import { packagePath } from '#src/settings/paths.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { prepare } from '../commands/start.ts';
import { Connection, FORM_HEADERS, jsonCall, type Call } from './connection.ts';
import { startMailServer, type MailServer } from './mail-server.ts';
import { growCatalogue } from './many-courses.ts';
import { inTurns, median, msOf, ratioAtMost, rowOf, type Row } from './rows.ts';
import { startSubject, type Subject } from './subject.ts';
import { benchWorkspace } from './workspace.ts';

const COURSES = 550;
const LOGINS = 30;
const ROUNDS = 5;
const ORDERS_A_ROUND = 100;

async function publishedSchool(): Promise<Workspace> {
  const { paths } = benchWorkspace('load');
  const countries = join(paths.workingFolder, 'countries');
  rmSync(countries, { recursive: true, force: true });
  cpSync(packagePath('countries'), countries, { recursive: true });
  growCatalogue(join(countries, 'content'), COURSES);
  const workspace = benchWorkspace('load', { COUNTRIES_DIR: countries });
  await prepare(workspace, ['br']);
  return workspace;
}

/** The school on a database of its own, in which `waiting` confirmations are due. */
async function serveWith(school: Workspace, waiting: number, mail: MailServer): Promise<Subject> {
  const workspace = benchWorkspace(`load-${waiting}`);
  cpSync(school.paths.releases('br'), workspace.paths.releases('br'), { recursive: true });

  await using db = await openDatabase(workspace, createLog('error', process.stderr));
  const from = { name: 'Vereda', address: 'ola@example.com' };
  const letterhead = { from, language: 'pt-BR', palette: paletteOf({}), heading: from.name };
  const confirmation = toMail(letterhead, {
    kind: 'event.promoted',
    to: 'waiting@example.com',
    ...{ subject: 'Sua vaga está garantida', opening: 'Até lá!', closing: '' },
    action: { label: 'Ver o evento', url: 'https://example.com' },
  });
  for (let queued = 0; queued < waiting; queued += 1000)
    await enqueue(db, Array<typeof confirmation>(1000).fill(confirmation), new Date());
  return await startSubject('vereda', workspace, { SMTP_URL: mail.url });
}

/** Places an order for a new person, and gives the call that pays for it. */
async function order(connection: Connection, email: string): Promise<Call> {
  const buyer = { name: 'Ana Lima', email, phone: '21987650001', consent: true, items: [110] };
  const { id } = (await connection.json<{ data: { id: string } }>(jsonCall('/api/billing/orders', buyer)))
    .data;
  const { head } = await connection.send({ path: `/api/billing/orders/${id}/parts/1/pay` });
  const { pathname, search } = new URL(/^location: (\S+)/im.exec(head)?.[1] ?? '');
  return { path: pathname + search, headers: FORM_HEADERS, body: 'outcome=approved' };
}

async function orders(school: Workspace): Promise<Row> {
  // So slow that the backlog stays, and that sending it costs next to nothing.
  await using mail = await startMailServer(5000);
  await using busy = await serveWith(school, 100_000, mail);
  await using idle = await serveWith(school, 0, mail);
  const figures = await inTurns([busy, idle], ROUNDS, async (subject) => {
    using connection = await Connection.open(subject.port);
    const before = await subject.cpuMs();
    for (let count = 0; count < ORDERS_A_ROUND; count++)
      await connection.send(await order(connection, `${randomUUID()}@example.com`));
    return ((await subject.cpuMs()) - before) / ORDERS_A_ROUND;
  });
  return rowOf('An order with 100,000 messages waiting: CPU, ms', ...figures, ratioAtMost(1.5));
}

async function accessMail(school: Workspace): Promise<Row> {
  await using mail = await startMailServer(30);
  const timeWith = async (waiting: number): Promise<number> => {
    await using subject = await serveWith(school, waiting, mail);
    using connection = await Connection.open(subject.port);
    const times = [];
    while (times.length <= 20) {
      const email = `${randomUUID()}@example.com`;
      const payment = await order(connection, email);
      times.push(await msOf(() => Promise.all([mail.arrivalFor(email), connection.send(payment)])));
    }
    return median(times.slice(1));
  };
  return rowOf(
    'An access mail behind 10,000 confirmations: ms',
    await timeWith(10_000),
    await timeWith(0),
    ratioAtMost(5),
  );
}

async function signedInCall({ port }: Subject): Promise<Row> {
  const accounts = Array.from({ length: LOGINS }, () => ({
    email: `${randomUUID()}@example.com`,
    password: randomUUID(),
  }));
  const everyone = (path: string): Promise<LoginReply[]> =>
    Promise.all(
      accounts.map(async (account) => {
        using own = await Connection.open(port);
        return await own.json<LoginReply>(jsonCall(LMS_BASE + path, account));
      }),
    );
  const [student] = await everyone(signUp.path);
  const call = {
    path: LMS_BASE + getUser.path,
    headers: { Authorization: `Bearer ${student?.access_token}` },
  };
  using connection = await Connection.open(port);

  const timeDuring = async (work: Promise<unknown>): Promise<number> => {
    const times = [];
    const done = work.then(() => true);
    do times.push(await msOf(() => connection.send(call)));
    while (!(await Promise.race([done, sleep(10, false)])));
    return times.reduce((sum, ms) => sum + ms) / times.length;
  };
  await timeDuring(sleep(1000));
  const busy = await timeDuring(everyone(logIn.path));
  return rowOf(
    `A signed-in call during ${LOGINS} log-ins: ms`,
    busy,
    await timeDuring(sleep(3000)),
    ratioAtMost(5),
  );
}

async function newFilter({ port }: Subject): Promise<Row> {
  using connection = await Connection.open(port);
  const headers = { 'Accept-Encoding': 'gzip, br' };
  let asked = 0;
  // Each search is new, and finds more than a page of courses.
  const filtered = (): string => `?q=turma${'+o'.repeat(asked % 30)}${'+a'.repeat(Math.floor(asked++ / 30))}`;
  const { body } = await connection.send({ path: `/pt-br/cursos${filtered()}` });
  if (!body.includes('data-shown=')) throw new Error('The server did not filter the catalogue');

  const figures = await inTurns([filtered, (): string => ''], 400, (query) =>
    msOf(() => connection.send({ path: `/pt-br/cursos${query()}`, headers })),
  );
  return rowOf(`A filter never seen before, ${COURSES} courses: ms`, ...figures, ratioAtMost(20));
}

export async function benchLoad(): Promise<Row[]> {
  const school = await publishedSchool();
  const rows = [await orders(school), await accessMail(school)];
  await using subject = await startSubject('vereda', school);
  return [...rows, await signedInCall(subject), await newFilter(subject)];
}
