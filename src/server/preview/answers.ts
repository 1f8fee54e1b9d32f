/** What the server can ask of the child. */
import { readFile } from 'node:fs/promises';
import { unescape } from 'node:querystring';
import { lookup } from 'mrmime';
import { fixedAddresses } from '#src/build/media.ts';
import { answerUnbuilt, type Unbuilt } from '#src/build/unbuilt-site.ts';
import { MEDIA_PATH, variantNamed } from '#src/content/media/names.ts';
import { fileToServe } from '#src/content/media/variants.ts';
import type { Period } from '#src/domain/sales.ts';
import { pageOfEntry } from '#src/routing/entry-page.ts';
import type { SitePlan } from '#src/routing/plan.ts';
import { variantsOfPage } from '#src/routing/tested-pages.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { openLiveWorkspace } from '#src/settings/workspace.ts';
import { asPreview, movedInside, type Showing } from './as-preview.ts';
import type { Subject } from './drafted-content.ts';
import { draftedSite, lastDraftedSite } from './drafted-sites.ts';
import { bundleOf } from './kept-bundles.ts';

interface Description {
  /** Undefined while nothing can be drawn. */
  path?: string;
  hasPage: boolean;
  unfinished: string[];
  period: Period;
  start?: string | undefined;
}

export type Drawn = Unbuilt | { file: string; type: string } | 'notReady' | 'notFound';

/** Of one picture, with its crops. Whoever holds a link could otherwise fill the disk with sizes. */
const MAX_SIZES = 200;

const { mediaCache } = openLiveWorkspace().paths;
const sizesAsked = new Map<string, Set<string>>();

function datesOf(
  { snapshot }: SitePlan,
  { collection, key }: Subject,
  id: string,
): Pick<Description, 'period' | 'start'> {
  const { startDate, endDate }: Period =
    (collection === 'sales' && snapshot.sales.find((sale) => String(sale.id) === id)) ||
    (collection === 'pages' && snapshot.pages.find((page) => page.key === key.toLowerCase())) ||
    (collection === 'variants' &&
      snapshot.pages.find((page) =>
        variantsOfPage(snapshot, page).some((each) => each.key === key.toLowerCase()),
      )) ||
    (collection === 'banners' && snapshot.banners.find(({ slug }) => slug === key)) ||
    {};
  const event = collection === 'events' ? snapshot.events.find((each) => String(each.id) === id) : undefined;
  return { period: { startDate, endDate }, start: startDate ?? event?.topics[0].start };
}

export async function describe(subject: Subject): Promise<Description> {
  const { plan, id, unfinished } = await draftedSite(subject);
  if (!plan) return { hasPage: false, unfinished, period: {} };
  // The pane can say that it is waiting, which a frame cannot.
  await bundleOf(subject.country);
  const page = pageOfEntry(plan, subject.collection, id || subject.key);
  const path = page?.path ?? urlBuilder(plan.settings.locale)('home');
  return { path, hasPage: Boolean(page), unfinished, ...datesOf(plan, subject, id) };
}

/** A name is the hash of its content, so only a page that shows the file can have told it. */
async function mediaFile(name: string): Promise<Drawn | undefined> {
  const { source = '' } = variantNamed(name) ?? {};
  const sizes = sizesAsked.get(source) ?? new Set();
  if (sizes.size >= MAX_SIZES && !sizes.has(name)) return undefined;
  const file = await fileToServe({ sources: mediaCache, cache: mediaCache }, name);
  if (file && source) sizesAsked.set(source, (sizesAsked.get(source) ?? sizes).add(name));
  return file ? { file, type: lookup(name) ?? '' } : undefined;
}

export async function draw(subject: Subject, path: string, showing: Showing): Promise<Drawn> {
  const [type, media] = [lookup(path), path.startsWith(MEDIA_PATH) && path.slice(MEDIA_PATH.length)];
  const asset = type && (await bundleOf(subject.country)).assets.get(path);
  if (asset && type !== 'text/javascript') return { file: asset, type };
  // A script names the files that it will need from the site's root.
  if (asset)
    return {
      status: 200,
      type,
      text: (await readFile(asset, 'utf8')).replace(/(?<=["'`])_astro\//g, `${showing.base.slice(1)}/$&`),
    };
  const cached = media && (await mediaFile(media));
  if (cached) return cached;

  // Another server may have drawn the page, and only a snapshot brings its pictures to this one.
  const { plan } = await (type && !media ? lastDraftedSite : draftedSite)(subject);
  if (!plan) return 'notReady';
  const name = media || fixedAddresses(plan.snapshot).get(unescape(path));
  if (name) return (await mediaFile(name)) ?? 'notFound';

  const drawn = await answerUnbuilt((await bundleOf(subject.country)).renderer, plan, path, showing.now);
  if (!drawn || 'to' in drawn) return drawn ?? 'notFound';
  const text = movedInside(drawn.text, plan.settings, showing.base);
  return drawn.type === 'text/html'
    ? { ...drawn, ...asPreview(text, drawn.policy, plan.settings, showing) }
    : { ...drawn, text };
}
