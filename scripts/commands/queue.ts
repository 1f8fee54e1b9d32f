/** A command joins the same queue as the servers, so it is safe beside one and needs none. */
import { setTimeout as pause } from 'node:timers/promises';
import { allOrProblems, Problem } from '#src/content/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { openDatabase } from '#src/server/db/open.ts';
import { createLog } from '#src/server/log.ts';
import { findingsOf } from '#src/server/publishing/findings.ts';
import { Publisher } from '#src/server/publishing/publisher.ts';
import { findPublish, type QueueParts } from '#src/server/publishing/queue.ts';
import type { PublishRow } from '#src/server/publishing/tables.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { linesOf, step } from './progress.ts';

const POLL_MS = 50;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function follow({ db }: QueueParts, requested: PublishRow): Promise<void> {
  const label = `${requested.kind === 'publish' ? 'Publish' : 'Roll back'} ${requested.country}`;
  return step(label, async () => {
    let row = requested;
    while (!row.finished_at) {
      await pause(POLL_MS);
      row = (await findPublish(db, row.id)) ?? row;
    }
    const findings = findingsOf(row);
    const lines = findings.flatMap(linesOf);
    if (row.status === 'failed')
      throw new Problem([...lines, `${label} failed; its live site is as it was.`]);
    if (findings.some(({ code }) => code === 'deploy'))
      throw new Problem([...lines, `${label} was not deployed.`]);

    for (const line of lines) console.error(line);
    return `release ${row.release_id ?? ''} is live`;
  });
}

/** Makes a request for each country, and waits until this process or a server has carried them all out. */
export async function throughQueue(
  workspace: Workspace,
  codes: readonly CountryCode[],
  request: (parts: QueueParts, country: CountryCode) => Promise<PublishRow>,
): Promise<void> {
  const log = createLog('error');
  const parts = {
    workspace,
    db: await openDatabase(workspace, log),
    log,
    now: () => new Date(),
    isCommand: true,
  };
  const publisher = new Publisher(parts, codes);
  // Stopping releases the country's lease, which the next start would otherwise wait out.
  const leave = (): void => void publisher.stop().then(() => process.exit(130));
  for (const signal of SIGNALS) process.on(signal, leave);

  try {
    const rows = await Promise.all(codes.map((code) => request(parts, code)));
    publisher.wake();
    await allOrProblems(rows.map((row) => follow(parts, row)));
  } finally {
    for (const signal of SIGNALS) process.off(signal, leave);
    await publisher.stop();
    await parts.db.destroy();
  }
}
