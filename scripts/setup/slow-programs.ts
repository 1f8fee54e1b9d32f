/** The programs that only `npm test -- slow` needs: the machine's own, else Debian's or conda-forge's. */
import { existsSync } from 'node:fs';
import { Problem } from '#src/content/problems.ts';
import { packagePath } from '#src/settings/paths.ts';
import { aptInstall, canUseApt, condaInstall, findOnPath } from './programs.mjs';

interface Source {
  names: string[];
  debian?: string;
  conda?: string;
}

const SOURCES = {
  firefox: { names: ['firefox-esr', 'firefox'], debian: 'firefox-esr' },
  geckodriver: { names: ['geckodriver'], conda: 'geckodriver' },
  webKitDriver: { names: ['WebKitWebDriver'], debian: 'webkit2gtk-driver' },
  xvfb: { names: ['Xvfb'], debian: 'xvfb' },
  pgBouncer: { names: ['pgbouncer'], debian: 'pgbouncer' },
} satisfies Record<string, Source>;

export function provideProgram(program: keyof typeof SOURCES): string {
  const { names, debian, conda }: Source = SOURCES[program];
  const ownCopy = packagePath(`.cache/${program}`);
  // A user's PATH may lack /usr/sbin.
  const find = (): string | undefined =>
    names
      .flatMap((name) => [findOnPath(name), `/usr/sbin/${name}`, `${ownCopy}/bin/${name}`])
      .find((path) => path && existsSync(path));

  const micromamba = findOnPath('micromamba');
  if (!find()) {
    if (debian && canUseApt()) aptInstall(`Installing ${debian}`, [debian]);
    else if (conda && micromamba) condaInstall(`Installing ${conda} into .cache`, micromamba, ownCopy, conda);
  }

  const found = find();
  if (found) return found;
  const remedy = debian
    ? `Debian's package is ${debian}`
    : 'With micromamba there, they install it themselves';
  throw new Problem(`The slow tests need ${names.join(' or ')} on the PATH. ${remedy}.`);
}

/** Before any test starts, so that none spends its time on an installation, and no two install at once. */
export function provideSlowPrograms(): void {
  for (const program of Object.keys(SOURCES)) provideProgram(program as keyof typeof SOURCES);
}
