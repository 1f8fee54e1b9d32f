/** Opens a school that a release stored. store-school.ts made the archives, and they never change. */
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { restoreBackup } from '#src/server/backup/restore.ts';
import { connect } from '../support/postgres.ts';
import { createSchool } from '../support/school.ts';

/** The archive has the releases only once, in its backup. */
function unpackReleases(backup, data) {
  const lines = gunzipSync(readFileSync(backup)).toString().trim().split('\n');
  for (const { file, base64 } of lines.map((line) => JSON.parse(line))) {
    if (!file?.startsWith('releases/')) continue;
    mkdirSync(dirname(join(data, file)), { recursive: true });
    appendFileSync(join(data, file), base64, 'base64');
  }
}

/** `from` is `disk` for an upgrade in place, or `backup`. The server's clock goes on from where it stopped. */
export async function openStoredSchool(version, from) {
  const school = await createSchool();
  const file = (name) => join(school.folder, name);
  rmSync(file('countries'), { recursive: true });
  execFileSync('tar', ['-xzf', join(import.meta.dirname, `${version}.tar.gz`), '-C', school.folder]);

  const { DATABASE_URL } = school.environment;
  if (from === 'backup') {
    rmSync(file('.data'), { recursive: true });
    await restoreBackup(school.workspace(), file('school.backup'));
  } else {
    unpackReleases(file('school.backup'), file('.data'));
    if (DATABASE_URL) {
      rmSync(file('.data/vereda.sqlite'));
      await using client = await connect(DATABASE_URL);
      await client.query(readFileSync(file('postgres.sql'), 'utf8'));
    }
  }

  const text = readFileSync(file('known.json'), 'utf8');
  const known = JSON.parse(text);
  const behind = Date.now() - known.storedAt;
  const { services } = await school.start({ now: () => new Date(Date.now() - behind) });
  const onThisPort = text.replaceAll(`localhost:${known.port}`, `localhost:${school.port}`);
  return Object.assign(school, { services, known: JSON.parse(onThisPort) });
}
