import { statSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { shownPath } from '#src/content/problems.ts';
import { kindOfFile, MEGABYTE } from '#src/domain/uploads.ts';
import type { Workspace } from '#src/settings/workspace.ts';

const LARGEST_MEGABYTES = 25;

/** The files that Cloudflare Pages cannot serve, if a deploy command uploads there. */
export function cloudflareGaps({ environment, paths }: Workspace): string[] {
  const isUsed = Object.entries(environment).some(
    ([name, value]) => name.startsWith('DEPLOY_COMMAND_') && /wrangler\S*\s+pages/.test(String(value)),
  );
  if (!isUsed) return [];

  return filesUnder(paths.content).flatMap((name) => {
    const [file, kind] = [join(paths.content, name), kindOfFile(name)];
    if (kind === 'video')
      return `${shownPath(file)}: Cloudflare Pages sends no part of a file, so Safari cannot play it; link to it on YouTube or Vimeo`;
    return kind && statSync(file).size > LARGEST_MEGABYTES * MEGABYTE
      ? `${shownPath(file)}: Cloudflare Pages refuses a site with a file over ${LARGEST_MEGABYTES} MiB; make it smaller`
      : [];
  });
}
