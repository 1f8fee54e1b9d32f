import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addressOf } from '#src/contracts/call.ts';
import { sendLead } from '#src/contracts/lead-forms.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { prepare } from '../commands/start.ts';
import { Connection, FORM_HEADERS, type Call } from './connection.ts';
import { inTurns, ratioAtLeast, rowOf, type Row } from './rows.ts';
import { PAGE_FILE } from './server-baseline.ts';
import { startSubject, type Subject } from './subject.ts';
import { benchWorkspace } from './workspace.ts';

const CONNECTIONS = 50;
const ROUNDS = 5;
const ROUND_MS = 1500;

const homePage = (): Call => ({
  path: urlBuilder('pt-br')('home'),
  headers: { 'Accept-Encoding': 'gzip, br' },
});

function newLead(): Call {
  const id = randomUUID();
  return {
    path: addressOf(sendLead, {}),
    headers: { ...FORM_HEADERS, 'Idempotency-Key': id },
    body: `name=Ana+Lima&email=${id}@example.com&phone=21987650001&consent=on&utm_source=search`,
  };
}

async function answersASecond({ port }: Subject, nextCall: () => Call): Promise<number> {
  const start = performance.now();
  let answers = 0;
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      using connection = await Connection.open(port);
      for (; performance.now() - start < ROUND_MS; answers++) await connection.send(nextCall());
    }),
  );
  return (1000 * answers) / (performance.now() - start);
}

/** Brazil's home page and new leads, each beside a bare Node server. */
export async function benchServer(): Promise<Row[]> {
  const workspace = benchWorkspace('server');
  await prepare(workspace, ['br']);

  await using own = await startSubject('vereda', workspace);
  using connection = await Connection.open(own.port);
  writeFileSync(join(workspace.paths.workingFolder, PAGE_FILE), (await connection.send(homePage())).body);
  await using bare = await startSubject('bare site', workspace);

  const pages = await inTurns([own, bare], ROUNDS, (subject) => answersASecond(subject, homePage));
  const leads = await inTurns([own, bare], ROUNDS, (subject) => answersASecond(subject, newLead));
  return [
    rowOf('Static serving: pages a second', ...pages, ratioAtLeast(0.5)),
    rowOf('Leads: stored a second', ...leads, ratioAtLeast(0.4)),
  ];
}
