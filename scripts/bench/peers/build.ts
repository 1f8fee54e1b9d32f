import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MANIFEST_FILE, type SiteManifest } from '#src/routing/manifest.ts';
import { publishRelease } from '#src/server/site/publish.ts';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';
import { install, npm } from '../../setup/programs.mjs';
import type { Markup, Peer } from './markup.ts';

/** Installs and builds a peer in `folder`, and gives a school whose Brazilian release is the peer's output. */
export async function buildPeer(
  peer: Peer,
  pages: Markup[],
  folder: string,
  { paths }: Workspace,
): Promise<Workspace> {
  const manifest = { type: 'module', scripts: { build: peer.build }, dependencies: peer.dependencies };
  for (const [name, text] of Object.entries({
    'package.json': JSON.stringify(manifest),
    ...peer.filesOf(pages),
  })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  Object.assign(process.env, { NUXT_TELEMETRY_DISABLED: '1', NEXT_TELEMETRY_DISABLED: '1' });
  // Lighthouse sets it, and Nuxt would then ship its slower debugging build.
  delete process.env.DEBUG;
  install(`Installing ${peer.name}`, npm('install', '--no-audit', '--no-fund', '--prefer-offline'), {
    cwd: folder,
  });
  install(`Building with ${peer.name}`, npm('run', 'build'), { cwd: folder });

  const output = join(folder, peer.output);
  cpSync(paths.dist('br'), output, { recursive: true, filter: (file) => !/\.(html|js)$/.test(file) });
  const own = JSON.parse(readFileSync(join(output, MANIFEST_FILE), 'utf8')) as SiteManifest;
  // Vereda's policy would refuse the peer's inline scripts.
  const open: SiteManifest = { ...own, redirects: [], contentSecurityPolicy: "frame-ancestors 'none'" };
  writeFileSync(join(output, MANIFEST_FILE), JSON.stringify(open));

  // Silent, since its jobs would report the content that it does not have.
  const school = openWorkspace(join(folder, 'school'), {
    COUNTRIES_DIR: paths.countries,
    LOG_LEVEL: 'silent',
  });
  await publishRelease(output, school.paths.releases('br'));
  return school;
}
