import { existsSync, globSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Problem } from '#src/content/problems.ts';
import { packagePath } from '#src/settings/paths.ts';
import { aptInstall, canUseApt, condaInstall, findOnPath } from './programs.mjs';

const OWN_COPY = packagePath('.cache/postgres');

function findPostgres(): string | undefined {
  const chosen = process.env.POSTGRES_BIN;
  if (chosen && !existsSync(join(chosen, 'initdb')))
    throw new Problem(`POSTGRES_BIN: there is no initdb in ${chosen}`);

  const onPath = findOnPath('postgres');
  // Debian keeps the server off the PATH.
  const debian = globSync('/usr/lib/postgresql/*/bin').sort().reverse();
  return [chosen, onPath && dirname(realpathSync(onPath)), ...debian, join(OWN_COPY, 'bin')].find(
    (folder) => folder && existsSync(join(folder, 'initdb')),
  );
}

/** The folder of PostgreSQL's programs, for tests: the machine's own, else Debian's, else conda-forge's. */
export function providePostgres(): string {
  const present = findPostgres();
  if (present) return present;

  const micromamba = findOnPath('micromamba');
  if (canUseApt()) aptInstall('Installing PostgreSQL', ['postgresql']);
  else if (micromamba)
    condaInstall('Installing PostgreSQL into .cache/postgres', micromamba, OWN_COPY, 'postgresql');

  const installed = findPostgres();
  if (installed) return installed;
  throw new Problem(
    'The tests need PostgreSQL. Install it, or micromamba, or set POSTGRES_BIN to the folder of its initdb.',
  );
}
