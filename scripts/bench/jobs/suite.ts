/** Whole jobs on a slow 3G link, from a campaign's link to its end, beside bare HTML forms. */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Problem } from '#src/content/problems.ts';
import { readSnapshot } from '#src/content/store.ts';
import { checkoutLink } from '#src/domain/checkout-link.ts';
import { blockPageAt } from '#src/routing/block-pages.ts';
import { planPages } from '#src/routing/plan.ts';
import { codesOf, countryOf } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { snapshot } from '../../commands/snapshot.ts';
import { prepare } from '../../commands/start.ts';
import { KB } from '../bytes.ts';
import { openLab, type Lab } from '../lab.ts';
import { CAMPAIGN, withPhotographs } from '../photographs.ts';
import { median, msOf, rowOf, type Row } from '../rows.ts';
import { benchWorkspace, serveSchool } from '../workspace.ts';
import { serveBareForms } from './bare-forms.ts';
import { openSlowLink, type SlowLink } from './slow-link.ts';
import { Visitor } from './visitor.ts';

/** The link's. It is fixed, because pages name their origin. */
const PORT = 4397;
const TAGS = 'utm_source=instagram&utm_campaign=bench';
const PAYMENT_PAGE = '[name=outcome]';

interface Links {
  campaign: string;
  checkout: string;
}

type Steps = (visitor: Visitor, links: Links) => Promise<void>;

const leaveLead: Steps = async (visitor, { campaign }) => {
  await visitor.open(campaign);
  await visitor.tap('main a[href="#lead"]');
  await visitor.send('#lead form[method=post]');
};

async function checkOut(visitor: Visitor): Promise<void> {
  await visitor.send(':is([role=dialog] [data-tracked], [action="/orders"])');
  await visitor.see(PAYMENT_PAGE);
}

const followCheckoutLink: Steps = async (visitor, { checkout }) => {
  await visitor.open(checkout);
  await checkOut(visitor);
};

const JOBS: { name: string; ours: Steps; bare: Steps }[] = [
  { name: 'Campaign to a stored lead', ours: leaveLead, bare: leaveLead },
  {
    name: 'Campaign to the payment page',
    ours: async (visitor, { campaign }) => {
      await visitor.open(campaign);
      await visitor.tap('main [data-basket=add]');
      await visitor.tap('main [data-basket=add]');
      await visitor.tap('[role=dialog] [aria-busy] > .button');
      await checkOut(visitor);
    },
    bare: async (visitor, { campaign }) => {
      await visitor.open(campaign);
      await visitor.tap('a[href="/checkout"]');
      await checkOut(visitor);
    },
  },
  { name: 'Checkout link to the payment page', ours: followCheckoutLink, bare: followCheckoutLink },
];

interface Side {
  link: SlowLink;
  links: Links;
}

const FIGURES = ['s', 'waiting s', 'KB'] as const;
type Figures = Record<(typeof FIGURES)[number], number>;

function visit(lab: Lab, { link, links }: Side, steps: Steps): Promise<Figures> {
  return lab.onPhone(async (page) => {
    const visitor = await Visitor.withSlowPhone(page, `${randomUUID().slice(0, 8)}@gmail.com`);
    const before = link.bytes();
    const ms = await msOf(() => steps(visitor, links));
    return { s: ms / 1000, 'waiting s': (ms - visitor.ownMs) / 1000, KB: (link.bytes() - before) / KB };
  });
}

/** The sample's campaign page, and the checkout link of the course that it offers. */
async function linksOf(workspace: Workspace): Promise<Links> {
  const settings = countryOf(workspace, 'br');
  const content = await readSnapshot(workspace.paths.snapshot('br'));
  const pages = planPages({ settings, snapshot: content }, []);
  const campaign = pages.find(
    (page) => page.route === 'page' && blockPageAt(content, page)?.key === CAMPAIGN,
  );
  const course = pages.find(({ route, params }) => route === 'course' && params.slug === 'analista-de-dados');
  if (!campaign || !course) throw new Problem('The jobs benchmark needs the sample’s campaign in Brazil.');
  return {
    campaign: `${settings.origin}${campaign.path}?${TAGS}`,
    checkout: `${checkoutLink(settings.origin + course.path, settings.locale)}&${TAGS}`,
  };
}

export async function benchJobs(only: RegExp): Promise<Row[]> {
  const own = { PORT: String(PORT), LOG_LEVEL: 'error', COUNTRIES_DIR: withPhotographs('jobs') };
  const workspace = benchWorkspace('jobs', own);
  // The server's own jobs read every country's content.
  await snapshot(workspace, codesOf(workspace), { skipCurrent: true });
  await prepare(workspace, ['br']);

  await using running = new AsyncDisposableStack();
  const school = running.use(await serveSchool(workspace, 0));
  const ours = { link: running.use(await openSlowLink(school.port, PORT)), links: await linksOf(workspace) };
  const forms = running.use(await serveBareForms(join(workspace.paths.workingFolder, 'bare-forms.txt')));
  const link = running.use(await openSlowLink(forms.port));
  const bareAt = (path: string): string => `http://bare.localhost:${link.port}/${path}?${TAGS}`;
  const bare = { link, links: { campaign: bareAt('campaign'), checkout: bareAt('checkout') } };
  const lab = running.use(await openLab());

  const rows: Row[] = [];
  for (const job of JOBS) {
    if (!FIGURES.some((figure) => only.test(`${job.name}, ${figure}`))) continue;
    // With nothing to compute, the bare forms take the same time at each visit.
    const baseline = await visit(lab, bare, job.bare);
    const visits: Figures[] = [];
    while (visits.length < 3) visits.push(await visit(lab, ours, job.ours));
    for (const figure of FIGURES)
      rows.push(
        rowOf(`${job.name}, ${figure}`, median(visits.map((each) => each[figure])), baseline[figure]),
      );
  }
  return rows;
}
