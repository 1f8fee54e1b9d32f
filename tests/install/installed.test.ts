import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fingerprintFiles } from '#src/content/files/fingerprint.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { packagePath } from '#src/settings/paths.ts';
import { newLead, postLead } from '../support/leads.ts';
import { publishingOf, until } from '../support/publishing.ts';
import { createOperator } from './operator.ts';

/** What `npm install` is given. A git URL installs the last commit, and a tarball the files as they are. */
const SOURCES = {
  async tarball({ run, root }) {
    const { output } = await run('npm', 'pack', packagePath(), '--silent', '--pack-destination', root);
    return join(root, output.trim());
  },
  git: () => `git+${pathToFileURL(packagePath())}`,
};

async function launch(operator, command) {
  const server = operator.vereda(command);
  let ending;
  void server.ended.then((ended) => (ending = ended));
  await until(async () => {
    if (ending) throw new Error(`vereda ${command} ended:\n${ending.output}`);
    return (await operator.send('mx', '/healthz').catch(() => ({}))).status === 200;
  });
  return server;
}

/** Utilities exist only if Tailwind scanned the sources, and islands work only if their scripts are served. */
async function expectWorkingPage(operator, country, path, utility) {
  const { status, text } = await operator.send(country, path);
  expect(status, `${country} ${path}`).toBe(200);
  const assets = [...new Set(text.match(/\/_astro\/[\w./-]+\.(css|js|woff2)/g))];
  const replies = await Promise.all(assets.map((asset) => operator.send(country, asset)));
  expect(replies.map((reply) => reply.status)).toEqual(assets.map(() => 200));
  expect(assets.join()).toMatch(/\.js/);
  expect(text + replies.map((reply) => reply.text).join(), `${country} ${path}`).toContain(`${utility}{`);
}

test.for(Object.keys(SOURCES))('installed from %s, it serves, takes a lead and publishes', async (source) => {
  await using operator = await createOperator();
  const own = (path) => join(operator.folder, path);
  const installing = await operator.run('npm', 'install', '--no-audit', await SOURCES[source](operator));
  expect(installing.status, installing.output).toBe(0);
  const installed = fingerprintFiles([own('node_modules')]);

  const server = await launch(operator, 'start');
  for (const country of COUNTRY_CODES)
    await expectWorkingPage(operator, country, country === 'br' ? '/pt-br' : '/', '.min-h-dvh');
  await expectWorkingPage(operator, 'mx', '/admin', '.flex-wrap');
  const lead = newLead();
  expect((await postLead(operator, lead)).status).toBe(201);
  expect(await operator.leadsOf(lead.email)).toHaveLength(1);
  expect((await server.stop()).output).toContain('"msg":"stopped"');

  expect((await operator.vereda('init').ended).status).toBe(0);
  const school = own('countries/content/school.yaml');
  writeFileSync(school, readFileSync(school, 'utf8').replace('name: Vereda', 'name: Atajo'));
  expect((await operator.vereda('init').ended).status).toBe(1);
  await launch(operator, 'serve');
  expect(await publishingOf(operator, 'cl').publish()).toMatchObject({ status: 'published' });
  await until(async () => (await operator.send('cl', '/')).text.includes('Atajo'));

  const checked = await operator.vereda('check').ended;
  expect(checked.status).toBe(1);
  expect(checked.output).toContain('countries/content/documents: ');

  expect(fingerprintFiles([own('node_modules')])).toBe(installed);
  expect(readdirSync(operator.home)).toEqual([]);
});
