/** Previews keep a copy of each country's bundle, since a publish may replace the build's at any moment. */
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { bundleStamp } from '#src/build/bundle.ts';
import { shortHash } from '#src/build/digest.ts';
import { buildFiles, type BuildFiles } from '#src/build/files.ts';
import { Renderer } from '#src/build/renderer.ts';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { resolvePaths } from '#src/settings/paths.ts';
import { openLiveWorkspace, type Workspace } from '#src/settings/workspace.ts';
import { runTask } from '../publishing/run-task.ts';

export interface Bundle {
  renderer: Renderer;
  /** The files of its scripts and fonts, by their addresses. */
  assets: Map<string, string>;
}

type Parts = Pick<BuildFiles, 'renderer' | 'assets'>;

const bundles = new Map<CountryCode, { folder: string; ready: Promise<Bundle> }>();

const partsIn = (folder: string): Parts => ({
  renderer: join(folder, 'renderer'),
  assets: join(folder, 'assets'),
});

async function copyParts(from: Parts, to: Parts): Promise<true> {
  for (const part of ['renderer', 'assets'] as const) {
    rmSync(to[part], { recursive: true, force: true });
    await cp(from[part], to[part], { recursive: true });
  }
  return true;
}

/** Bundles in a working folder of its own when the build's is out of date, or changed while it was copied. */
async function fill(workspace: Workspace, code: CountryCode, scratch: string, parts: Parts): Promise<void> {
  const stamp = bundleStamp(workspace, code);
  const isCopied =
    stamp.isCurrent() && (await copyParts(buildFiles(workspace.paths, code), parts).catch(() => false));
  if (isCopied && stamp.isCurrent()) return;

  const { countries, database } = workspace.paths;
  const environment = { ...workspace.environment, COUNTRIES_DIR: countries, DATA_DIR: dirname(database) };
  const paths = resolvePaths(environment, scratch);
  const { result, findings } = await runTask({ ...workspace, environment, paths }, code, 'bundle');
  if (!result) throw new Error(`The templates could not be compiled: ${JSON.stringify(findings)}`);
  await copyParts(buildFiles(paths, code), parts);
}

async function open(workspace: Workspace, code: CountryCode, folder: string): Promise<Bundle> {
  if (!existsSync(folder)) {
    mkdirSync(dirname(folder), { recursive: true });
    const scratch = mkdtempSync(`${folder}-`);
    try {
      await fill(workspace, code, scratch, partsIn(join(scratch, 'whole')));
      // Another server with this working folder may have been quicker.
      if (!existsSync(folder)) renameSync(join(scratch, 'whole'), folder);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
    const others = readdirSync(dirname(folder)).map((name) => join(dirname(folder), name));
    for (const other of others.filter((each) => !each.startsWith(folder)))
      rmSync(other, { recursive: true, force: true });
  }
  const parts = partsIn(folder);
  const assets = filesUnder(parts.assets).map(
    (name) => [`/${name.replaceAll(sep, '/')}`, join(parts.assets, name)] as const,
  );
  return { renderer: new Renderer(parts), assets: new Map(assets) };
}

/** Starts on a new bundle if the code or the settings have changed. */
export function renewBundle(workspace: Workspace, code: CountryCode): void {
  const folder = join(workspace.paths.previewCache(code), shortHash(bundleStamp(workspace, code).inputs));
  const last = bundles.get(code);
  if (last?.folder === folder) return;
  const retired = last?.ready.then(({ renderer }) => renderer[Symbol.asyncDispose]());
  const ready = Promise.allSettled([retired]).then(() => open(workspace, code, folder));
  bundles.set(code, { folder, ready });
  ready.catch(() => bundles.get(code)?.ready === ready && bundles.delete(code));
}

export function bundleOf(code: CountryCode): Promise<Bundle> {
  if (!bundles.has(code)) renewBundle(openLiveWorkspace(code), code);
  return bundles.get(code)?.ready as Promise<Bundle>;
}
