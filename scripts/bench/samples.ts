/** One page of each template, showing what a visitor would really find there. */
import { Problem } from '#src/content/problems.ts';
import type { CreatedOrder } from '#src/contracts/billing-admin.ts';
import { eventStateAt, type TopicStatus } from '#src/domain/event-status.ts';
import { isRunning } from '#src/domain/sales.ts';
import { blockPageAt } from '#src/routing/block-pages.ts';
import { planPages, type Page, type SiteContent } from '#src/routing/plan.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { readSnapshot } from '#src/content/store.ts';
import { countryOf } from '#src/settings/countries.ts';
import { Connection, jsonCall } from './connection.ts';
import { CAMPAIGN } from './photographs.ts';

export interface Sample {
  name: string;
  url: string;
  isIndexable: boolean;
  /** It has the sample's drawings in place of photographs. */
  hasDrawings?: boolean;
}

/** Routes that another one's template renders. Any route not named here is measured. */
const SHARING_A_TEMPLATE = [
  /^courses-|^course-experimental$/,
  /^blog-direction$|^reset-password$/,
  /^sale-(new-design|sale)$|^(webinar|event)Sale/,
  /^webinars-|^eventos/,
  /^(offer|loan|payment)-/,
];

function found<Subject>(subject: Subject | undefined, wanted: string): Subject {
  if (!subject) throw new Problem(`The pages benchmark needs ${wanted} in Brazil.`);
  return subject;
}

/** The one with the most topics, which makes the fullest page. */
function eventPage({ snapshot }: SiteContent, pages: Page[], phase: TopicStatus): Page {
  const [event] = snapshot.events
    .filter(({ topics }) => eventStateAt(topics, Date.now()).phase === phase)
    .sort((a, b) => b.topics.length - a.topics.length);
  const page = event && pages.find(({ params, aliasOf }) => params.slug === event.slug && !aliasOf);
  return found(page, `an event that is ${phase}`);
}

async function createOffer({ environment }: Workspace, courseId: number): Promise<string> {
  using connection = await Connection.open(environment.PORT);
  const offer = { name: 'Ana Lima', email: 'ana@example.com', courseIds: [courseId], parts: 3 };
  const call = jsonCall('/api/admin/offers', offer, { Authorization: `Bearer ${environment.ADMIN_TOKEN}` });
  return (await connection.json<{ data: CreatedOrder }>(call)).data.url;
}

/** Brazil has every route. Chile's root is the catalogue. The school must be running. */
export async function samplesOf(workspace: Workspace): Promise<Sample[]> {
  const [br, cl] = [countryOf(workspace, 'br'), countryOf(workspace, 'cl')];
  const content = { settings: br, snapshot: await readSnapshot(workspace.paths.snapshot('br')) };
  const pages = planPages(content, []);

  const featured = pages.find(({ route }) => route === 'sale')?.params.sale;
  const sale = content.snapshot.sales.find((each) => each.slug === featured && isRunning(each, Date.now()));
  const offerUrl = await createOffer(
    workspace,
    found(sale?.offers[0], 'a main sale that is running').courseId,
  );

  const sampleOf = (name: string, { route, path, isIndexable }: Page, { origin } = br): Sample => ({
    name,
    url: route === 'offer' ? offerUrl : origin + path,
    isIndexable,
  });
  const chile = { settings: cl, snapshot: await readSnapshot(workspace.paths.snapshot('cl')) };
  const chileanRoots = planPages(chile, []).filter(({ route }) => route === 'home');
  const campaign = pages.find((page) => blockPageAt(content.snapshot, page)?.key === CAMPAIGN);
  return [
    ...[
      ...Map.groupBy(
        pages.filter((page) => page !== campaign),
        ({ route }) => route,
      ),
    ]
      .filter(([route]) => !SHARING_A_TEMPLATE.some((pattern) => pattern.test(route)))
      .flatMap(([route, [first]]) => (first ? sampleOf(route, first) : [])),
    ...chileanRoots.slice(0, 1).map((page) => sampleOf('home (catalogue first)', page, cl)),
    ...(campaign ? [sampleOf('campaign', campaign)] : []),
    sampleOf('event (upcoming)', eventPage(content, pages, 'upcoming')),
    sampleOf('event (live)', eventPage(content, pages, 'live')),
  ];
}
