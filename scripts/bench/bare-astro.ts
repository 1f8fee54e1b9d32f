import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const BUILD = "await (await import('astro')).build({ logLevel: 'warn' })";

/** Sets up the floor of a build, Astro with no integration and trivial pages, and gives its command. */
export function bareAstro(folder: string, pages: number): () => Promise<unknown> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'src/pages'), { recursive: true });
  writeFileSync(
    join(folder, 'src/pages/[n].astro'),
    `---
export const getStaticPaths = () => Array.from({ length: ${pages} }, (_, n) => ({ params: { n: String(n) } }));
---
<html lang="en"><head><title>Page {Astro.params.n}</title></head><body><h1>Page {Astro.params.n}</h1></body></html>
`,
  );
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  return () =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', BUILD], { cwd: folder, env });
}
