import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { packagePath } from '#src/settings/paths.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { createSchool } from '../support/school.ts';

/** Runs `vereda serve` for as long as `visit` takes, and gives what it complained of. */
async function whileServing(school, visit) {
  const server = spawn(process.execPath, [packagePath('scripts/cli.ts'), 'serve'], {
    cwd: school.folder,
    env: school.environment,
  });
  const [complaints, closed] = [server.stderr.toArray(), once(server, 'close')];
  try {
    for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
      if (String(text).includes('is serving')) break;
    }
    await visit();
  } finally {
    server.stdout.resume();
    server.kill();
    await closed;
  }
  return (await complaints).join('');
}

test('a restart with a fault in Chile’s settings names it, and serves every country', async () => {
  await using school = await createSchool();
  school.set('cl.yaml', { domain: 'cl.school.example' });
  await publishFiles(school, 'cl', { 'index.html': 'Chile' });
  await publishFiles(school, 'pe', { 'index.html': 'Perú' });
  await whileServing(school, () => undefined);

  school.set('cl.yaml', { timeZone: 'UTC-3' });
  school.set('pe.yaml', { domain: 'pe.school.example' });
  const complaints = await whileServing(school, async () => {
    const homeAt = async (host) => (await school.send('mx', '/', { headers: { host } })).text;
    expect([await homeAt('cl.school.example'), await homeAt('pe.school.example')]).toEqual(['Chile', 'Perú']);
  });
  expect(complaints).toContain('cl.yaml: timeZone: must be an IANA time zone');
});
