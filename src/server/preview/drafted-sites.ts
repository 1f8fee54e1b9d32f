/** The child's drafts, and the sites that it last made of them. */
import { LRUCache } from 'lru-cache';
import { bringUploads } from '#src/content/editing/uploads.ts';
import { Problem } from '#src/content/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { planPages, type SitePlan } from '#src/routing/plan.ts';
import { countryOf } from '#src/settings/countries.ts';
import { isBundledSample } from '#src/settings/paths.ts';
import { openLiveWorkspace } from '#src/settings/workspace.ts';
import type { DraftRow } from '../editing/tables.ts';
import { recallParsed } from '../publishing/pull.ts';
import { draftedContent, type DraftedContent, type Subject } from './drafted-content.ts';
import { renewBundle } from './kept-bundles.ts';

export interface DraftedSite extends Omit<DraftedContent, 'snapshot'> {
  plan?: SitePlan | undefined;
}

/** Files that were changed by hand show after this long. Looking at them all costs half of a snapshot. */
const FRESH_MS = 5000;
const OUTSIDE_FRESH_MS = 5 * 60_000;

let drafts: DraftRow[] = [];
let turn: Promise<unknown> = Promise.resolve();
const sites = new LRUCache<string, { site: DraftedSite; drafts: DraftRow[]; at: number }>({ max: 4 });
const fetched = new LRUCache<CountryCode, object>({ max: 6, ttl: OUTSIDE_FRESH_MS, memoMethod: () => ({}) });
const recalled = new Set<CountryCode>();

export function updateDrafts(added: DraftRow[], gone: string[]): void {
  const dropped = new Set(gone);
  if (added.length || dropped.size)
    drafts = [...drafts.filter(({ revision }) => !dropped.has(revision)), ...added];
}

async function makeSite(subject: Subject, rows: DraftRow[]): Promise<DraftedSite> {
  const { country } = subject;
  try {
    const workspace = openLiveWorkspace(country);
    const [{ paths }, settings] = [workspace, countryOf(workspace, country)];
    renewBundle(workspace, country);
    if (!isBundledSample(paths)) bringUploads(paths);
    if (!recalled.has(country)) recallParsed(paths, country);
    recalled.add(country);

    const { snapshot, ...rest } = await draftedContent(
      { paths, settings, fetchedFor: fetched.memo(country) },
      subject,
      rows,
    );
    return {
      ...rest,
      plan: snapshot && { settings, snapshot, pages: planPages({ settings, snapshot }, []) },
    };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // It may be an outside source that failed, which is worth asking again.
    fetched.delete(country);
    return { id: '', unfinished: [] };
  }
}

/** One is made at a time, from the drafts as they are when its turn comes. So rapid saves cost one snapshot. */
export function draftedSite(subject: Subject): Promise<DraftedSite> {
  const name = JSON.stringify(subject);
  const done = turn.then(async () => {
    const [known, current] = [sites.get(name), drafts];
    if (known?.drafts === current && performance.now() - known.at < FRESH_MS) return known.site;
    const site = await makeSite(subject, current);
    sites.set(name, { site, drafts: current, at: performance.now() });
    return site;
  });
  turn = done.catch(() => undefined);
  return done;
}

/** For what a page that is already drawn goes on to ask for. */
export async function lastDraftedSite(subject: Subject): Promise<DraftedSite> {
  return sites.get(JSON.stringify(subject))?.site ?? draftedSite(subject);
}
