/** Takes one claimed publish through its stages. */
import { setTimeout as pause } from 'node:timers/promises';
import { Problem } from '#src/content/problems.ts';
import { paymentMistakes } from '../billing/providers/choose.ts';
import { catchUp, lastBatch } from '../editing/journal.ts';
import type { Log } from '../log.ts';
import { RECHECK_MS } from '../site/live-content.ts';
import { forgetUnkept, makeLive } from '../site/switch-release.ts';
import type { Claim } from './claim.ts';
import { deploy, deployCommand } from './deploy.ts';
import { findingOf, type Finding } from './findings.ts';
import { keptSettings } from './kept-settings.ts';
import { countriesWithWork, type QueueParts } from './queue.ts';
import { runTask, type Outcome } from './run-task.ts';
import type { PublishRow } from './tables.ts';

export interface PublisherParts extends QueueParts {
  log: Log;
  /** A server takes a snapshot even for a start's request, which may come from another machine. */
  isCommand?: boolean;
}

const HEARTBEAT_MS = 1000;
/** A publish that has seen its server die this often may be the cause. */
const MAX_ATTEMPTS = 3;

interface Work {
  parts: PublisherParts;
  claim: Claim;
  signal: AbortSignal;
  /** Saves progress, and ends the work if the publish is no longer ours. */
  note: (changes?: Partial<PublishRow>) => void;
}

/** Takes a snapshot of files that hold all that was published, and were not being written meanwhile. */
async function pullCaughtUp({ parts, claim, signal }: Work): Promise<Outcome<true>> {
  const { workspace, db, isCommand } = parts;
  const { country, keep_snapshot, batch_number } = claim.publish;
  for (;;) {
    const reached = await catchUp(parts);
    if (keep_snapshot && isCommand && batch_number === reached) return { result: true, findings: [] };
    const pulled = await runTask(workspace, country, 'snapshot', { signal });
    if ((await lastBatch(db)).number !== reached) continue;
    await claim.update({ batch_number: reached });
    return pulled;
  }
}

/** The build starts beside the snapshot, to be ready when that ends. */
async function snapshotAndBuild(work: Work): Promise<Outcome<string>> {
  const { parts, claim, signal, note } = work;
  const { workspace, db } = parts;
  const { country, allow_shrink } = claim.publish;
  // The build reads the settings as it starts.
  await catchUp(parts);
  const options = { allowShrink: !!allow_shrink, inStep: await countriesWithWork(db) };
  const [go, noSnapshot] = [Promise.withResolvers<true>(), new AbortController()];
  const building = runTask(workspace, country, 'publish', {
    options,
    after: go.promise,
    signal: AbortSignal.any([signal, noSnapshot.signal]),
    onStage: (stage) => note({ stage }),
  });

  const pulled = await pullCaughtUp(work).catch((error: unknown) => {
    noSnapshot.abort();
    throw error;
  });
  if (pulled.result) go.resolve(true);
  else noSnapshot.abort();

  const { result, findings } = await building;
  return { result, findings: pulled.result ? [...pulled.findings, ...findings] : pulled.findings };
}

async function release(work: Work): Promise<Outcome<string>> {
  const { parts, claim } = work;
  const { workspace, now } = parts;
  const { country } = claim.publish;
  await claim.update({ stage: 'snapshot' });
  const { result: id, findings } = await snapshotAndBuild(work).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    return { result: undefined, findings: [findingOf(error)] };
  });

  // Only this process has the keys. A command may lack them, and its own settings are already the new ones.
  const next = id && keptSettings(workspace, country, id);
  const [refused] = next ? paymentMistakes(workspace, next) : [];
  if (refused)
    return { result: undefined, findings: [...findings, { code: 'payments', mistake: refused.mistake }] };

  const folder = workspace.paths.releases(country);
  const isLive =
    id && (await claim.update({ stage: 'release', release_id: id }, () => makeLive(folder, id, now())));
  if (!isLive) return { result: undefined, findings };

  // "Published" is said only once every server has had the time to notice.
  const tidy = forgetUnkept(folder).catch((err: unknown) => parts.log.error({ err }, 'old releases stay'));
  await Promise.all([pause(RECHECK_MS), tidy]);
  return { result: id, findings };
}

async function runStages(work: Work): Promise<Outcome<string>> {
  const { workspace } = work.parts;
  const { country, release_id, attempts } = work.claim.publish;
  if (attempts > MAX_ATTEMPTS)
    return { result: release_id ?? undefined, findings: [{ code: 'interrupted' }] };

  // A rollback, or a publish cut short after its switch, has only the deploy left.
  const outcome = release_id ? { result: release_id, findings: [] } : await release(work);
  const command = deployCommand(workspace, country);
  if (!outcome.result || !command || !(await work.claim.update({ stage: 'deploy' }))) return outcome;

  const findings = await deploy(workspace, country, command, work.signal).catch((err: unknown): Finding[] => {
    work.parts.log.error({ err }, 'deploy failed');
    return [{ code: 'deploy', details: [] }];
  });
  return { ...outcome, findings: [...outcome.findings, ...findings] };
}

export async function carryOut(parts: PublisherParts, claim: Claim, stopping: AbortSignal): Promise<void> {
  const { id, country, attempts } = claim.publish;
  const lost = new AbortController();
  const note: Work['note'] = (changes) =>
    void claim.update(changes).then(
      (isOurs) => isOurs || lost.abort(),
      (err: unknown) => parts.log.warn({ err, id }, 'publish lease not renewed'),
    );
  const heartbeat = setInterval(note, HEARTBEAT_MS);

  try {
    const signal = AbortSignal.any([stopping, lost.signal]);
    const { result, findings } = await runStages({ parts, claim, signal, note });
    const codes = findings.map(({ code }) => code);

    if (stopping.aborted && (!result || codes.includes('deploy'))) {
      await claim.update({ status: 'queued', stage: null, started_at: null, attempts: attempts - 1 });
      return;
    }
    const status = result ? 'published' : 'failed';
    await claim.update({
      status,
      findings: JSON.stringify(findings),
      finished_at: parts.now().toISOString(),
    });
    parts.log[codes.length ? 'warn' : 'info']({ id, country, status, codes }, 'publish ended');
  } finally {
    clearInterval(heartbeat);
    await claim.letGo();
  }
}
