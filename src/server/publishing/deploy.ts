/** Hands the live release to the operator's command, which uploads it to a CDN. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pMap from 'p-map';
import type { CountryCode } from '#src/domain/countries.ts';
import { pageFile } from '#src/routing/manifest.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { contentFile, keptReleaseIds, readRecord, Release } from '../site/release.ts';
import type { Finding } from './findings.ts';
import { killGroup } from './run-task.ts';

const SHOWN_OUTPUT = 2000;

export function deployCommand({ environment }: Workspace, country: CountryCode): string | undefined {
  return environment[`DEPLOY_COMMAND_${country.toUpperCase() as Uppercase<CountryCode>}`];
}

/** Not dist, which may hold a build that was refused or rolled back, and lacks earlier releases' assets. */
async function writeLiveSite(folder: string, target: string): Promise<string> {
  const [id = '', ...earlier] = keptReleaseIds(folder);
  const hashes = Object.entries(readRecord(folder, id).hostFiles);
  for (const [path, { type, hash }] of new Release(folder, id, earlier).files) {
    hashes.push([type === 'text/html' ? pageFile(path) : decodeURI(path), hash]);
  }

  await rm(target, { recursive: true, force: true });
  const copy = async ([name, hash]: [string, string]): Promise<void> => {
    await mkdir(dirname(join(target, name)), { recursive: true });
    await copyFile(contentFile(folder, hash), join(target, name), constants.COPYFILE_FICLONE);
  };
  await pMap(hashes, copy, { concurrency: 8 });
  return id;
}

export async function deploy(
  { paths, environment }: Workspace,
  country: CountryCode,
  command: string,
  signal: AbortSignal,
): Promise<Finding[]> {
  const site = join(paths.buildCache(country), 'deploy');
  const release = await writeLiveSite(paths.releases(country), site);
  if (signal.aborted) return [{ code: 'deploy', details: [] }];

  // The command needs the CDN's credentials, and none of Vereda's own.
  const inherited = Object.entries(process.env).filter(([name]) => !(name in environment));
  const child = spawn(command, {
    shell: true,
    cwd: paths.workingFolder,
    env: {
      ...Object.fromEntries(inherited),
      VEREDA_COUNTRY: country,
      VEREDA_RELEASE: release,
      VEREDA_SITE: site,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
    // A group of its own, so that the time limit also ends what the shell started.
    detached: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-SHOWN_OUTPUT)));
  }

  const ending = AbortSignal.any([signal, AbortSignal.timeout(environment.PUBLISH_TIMEOUT_SECONDS * 1000)]);
  const closed = once(child, 'close', { signal: ending }).catch(() => {
    killGroup(child);
    return ['none, as it was stopped'];
  });
  const [status] = (await closed) as [unknown];
  if (status === 0) return [];
  return [
    { code: 'deploy', details: [...output.split('\n').filter(Boolean), `exit status: ${String(status)}`] },
  ];
}
