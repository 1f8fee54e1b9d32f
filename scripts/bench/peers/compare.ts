/** The same markup, CSS and photographs, pre-rendered by other frameworks and sent by Vereda's own server. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { Problem } from '#src/content/problems.ts';
import { MANIFEST_FILE, type SiteManifest } from '#src/routing/manifest.ts';
import { publishRelease } from '#src/server/site/publish.ts';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';
import { install, npm } from '../../setup/programs.mjs';
import type { Lab } from '../lab.ts';
import { timePage } from '../lighthouse.ts';
import { rowOf, type Budget, type Row } from '../rows.ts';
import type { Measured } from '../templates.ts';
import { serveSchool } from '../workspace.ts';
import { markupOf, type Markup, type Peer } from './markup.ts';
import { next } from './next.ts';
import { nuxt } from './nuxt.ts';

/** Installs and builds a peer in `folder`, and gives a school whose Brazilian release is the peer's output. */
async function buildPeer(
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
  for (const name of new Set(pages.flatMap(({ photographs }) => photographs)))
    cpSync(join(paths.snapshot('br'), 'media', name), join(folder, 'public', name));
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

const COMPARED = ['home', 'courses', 'campaign'];
const AHEAD: Budget = { of: 'ratio', bound: '<', limit: 1 };

/** As the browser has it at `load`, since inline scripts pick the home page's hero and the banner. */
async function readMarkup(page: Page, { name, url }: Measured): Promise<Markup> {
  await page.goto(url);
  return markupOf(name, await page.content());
}

/** A peer that is broken, or that draws its page twice, would lose unfairly. */
async function expectHydration(page: Page, url: string): Promise<void> {
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForSelector('html[data-hydrated]');
  if (errors.length) throw new Problem(errors.map((error) => `${url}: ${error}`));
}

export async function peerRows(lab: Lab, measured: Measured[], workspace: Workspace): Promise<Row[]> {
  const pages = measured.filter(({ name }) => COMPARED.includes(name));
  if (!pages.length) throw new Problem(`--peers needs --only to match one of: ${COMPARED.join(', ')}`);
  const markups = await Promise.all(pages.map((own) => lab.onPhone((page) => readMarkup(page, own))));

  const rows: Row[] = [];
  for (const peer of [nuxt, next]) {
    await using folder = await mkdtempDisposable(join(tmpdir(), 'vereda-peer-'));
    await using server = await serveSchool(await buildPeer(peer, markups, folder.path, workspace), 0);
    for (const own of pages) {
      const url = `http://br.localhost:${server.port}/${own.name}`;
      await lab.onPhone((page) => expectHydration(page, url));
      const { lcp, blockingTime } = await timePage(lab, url);
      rows.push(
        rowOf(`LCP against ${peer.name}, ms: ${own.name}`, own.lcp, lcp, peer === nuxt ? AHEAD : undefined),
        rowOf(`Blocking against ${peer.name}, ms: ${own.name}`, own.blockingTime, blockingTime),
      );
    }
  }
  return rows;
}
