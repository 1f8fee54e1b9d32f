import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { createLog } from '#src/server/log.ts';
import { publishRelease } from '#src/server/site/publish.ts';
import { startServer } from '#src/server/start.ts';
import { packagePath } from '#src/settings/paths.ts';
import { openWorkspace } from '#src/settings/workspace.ts';
import { snapshotFile } from '#src/content/store.ts';
import { takeSnapshot } from '#src/content/take.ts';
import { buildCountry } from '../../scripts/commands/build.ts';
import { writeBlankSchool } from '../../scripts/commands/blank-school.ts';
import { freePort } from '../../scripts/setup/free-port.ts';
import { addBareCourses } from './bare-courses.ts';
import { ADMIN_TOKEN, clientOf } from './http.ts';
import { createDatabase, IS_POSTGRES } from './postgres.ts';

const SHARED_MEDIA = packagePath('.cache/media');

/**
 * A working folder with its own copy of the sample school and its own database.
 * `createSchool({}, ['br', 'co'])` has only those countries.
 */
export async function createSchool(variables = {}, countries = COUNTRY_CODES) {
  // Inside the repository, where a build finds node_modules.
  mkdirSync(packagePath('.cache/schools'), { recursive: true });
  const folder = mkdtempSync(packagePath('.cache/schools/school-'));
  cpSync(packagePath('countries'), join(folder, 'countries'), { recursive: true });
  for (const code of COUNTRY_CODES)
    if (!countries.includes(code)) rmSync(join(folder, `countries/${code}.yaml`));
  // Pictures are cached by their content, so the schools can share the work of preparing them.
  for (const cache of [SHARED_MEDIA, join(folder, '.cache')]) mkdirSync(cache, { recursive: true });
  symlinkSync(SHARED_MEDIA, join(folder, '.cache/media'));

  const port = await freePort();
  const database = IS_POSTGRES && !('DATABASE_URL' in variables) ? await createDatabase() : undefined;
  const environment = { PORT: String(port), ADMIN_TOKEN, DATABASE_URL: database?.url, ...variables };
  const file = (path) => join(folder, 'countries', path);
  let server;

  const school = {
    ...clientOf(port),
    folder,
    environment,
    logLines: [],
    warnings: [],
    workspace: () => openWorkspace(folder, environment),

    /** Paths are relative to countries/. */
    file,
    read: (path) => readFileSync(file(path), 'utf8'),
    write(path, content) {
      mkdirSync(dirname(file(path)), { recursive: true });
      writeFileSync(file(path), content);
    },
    edit: (path, change) => school.write(path, change(school.read(path))),
    /** Sets top-level keys of a YAML file. */
    set: (path, fields) =>
      school.edit(path, (yaml) => stringify({ ...parse(yaml, { schema: 'failsafe' }), ...fields })),

    snapshot(country, httpOptions) {
      const workspace = school.workspace();
      const warn = (message) => school.warnings.push(message);
      return takeSnapshot(workspace.countries[country], workspace.paths, { warn, ...httpOptions });
    },
    /** Snapshots, builds and releases one country, which takes some ten seconds. */
    async publish(country) {
      const workspace = school.workspace();
      await school.snapshot(country);
      await buildCountry(workspace, country);
      const { paths } = workspace;
      await publishRelease(
        paths.dist(country),
        paths.releases(country),
        snapshotFile(paths.snapshot(country)),
      );
    },
    async start(options) {
      const log = createLog('info', { write: (line) => school.logLines.push(line) });
      server = await startServer(school.workspace(), { log, ...options });
      return server;
    },
    async stop() {
      await server?.stop();
      server = undefined;
    },
    async [Symbol.asyncDispose]() {
      await school.stop();
      await database?.[Symbol.asyncDispose]();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return school;
}

/** What `vereda init --blank` writes. `addCourses(n)` gives it courses with no more than they must have. */
export async function createBlankSchool(countries = ['br', 'co'], variables = {}) {
  const school = await createSchool(variables);
  rmSync(school.file('.'), { recursive: true });
  writeBlankSchool(school.file('.'), countries);
  return Object.assign(school, { addCourses: (count) => addBareCourses(school, countries, count) });
}
