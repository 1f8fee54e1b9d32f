/** Rendering that is done once and used again: by the other pages of a build, or by the next build. */
import type { Pieces } from '#src/build/ledger.ts';
import { assetsNamedIn } from '#src/build/page-contents.ts';
import { memo } from '#src/domain/memo.ts';
import { areCurrent, digestOfData, watchOf, watchWork, type Reads } from './dependencies.ts';
import type { Site } from './site.ts';

const sharedWork = memo<{ result: Promise<unknown>; reads: Reads }>();

/** The render thread fills in the first, and saves the second. */
export const pieces: Record<'earlier' | 'used', Pieces> = { earlier: new Map(), used: new Map() };

/** Does some work once for the pages that ask with equal inputs. Each of them depends on all that it read. */
export async function onceForSite<Result>(
  site: Site,
  inputs: unknown,
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const asker = watchOf(site);
  if (!asker) return work(site);

  const { result, reads } = sharedWork(asker.whole, digestOfData(asker.whole, inputs), () =>
    watchWork(asker.whole, undefined, work),
  );
  await result;
  for (const [name, digest] of reads) asker.digests.set(name, digest);
  return result as Promise<Result>;
}

/** A piece of a data file, taken from the last build if its inputs and all that it read are the same. */
export async function acrossBuilds(
  site: Site,
  inputs: unknown,
  render: (site: Site) => Promise<string>,
): Promise<string> {
  const whole = watchOf(site)?.whole;
  if (!whole) return render(site);

  const key = digestOfData(whole, inputs);
  let piece = pieces.earlier.get(key);
  if (!piece || !areCurrent(whole, piece.reads)) {
    const { result, reads } = watchWork(whole, undefined, render);
    const markup = await result;
    piece = { markup, reads, assets: assetsNamedIn(markup) };
  }
  pieces.used.set(key, piece);
  return piece.markup;
}
