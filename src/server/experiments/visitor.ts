/** What a request says of its visitor's part in a test. The cookie holds a letter and a stage, and no identifier. */
import type { HonoRequest } from 'hono';
import { generateCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import { isbot } from 'isbot';
import type { Experiment, PageVersion } from '#src/routing/manifest.ts';

const KEPT_SECONDS = 30 * 24 * 60 * 60;
/** How far the visitor has been counted, so that they count once. A buyer is a lead too. */
const STAGES = ['seen', 'lead', 'order'] as const;
export type Stage = (typeof STAGES)[number];

export interface Visitor {
  /** Undefined until one is drawn for them. */
  version: PageVersion | undefined;
  stage: Stage;
  isCounted: boolean;
}

const cookieName = ({ id }: Experiment): string => `vereda_test_${id}`;

export function cookieFor(experiment: Experiment, { letter }: PageVersion, stage: Stage): string {
  const options = { httpOnly: true, sameSite: 'Lax', maxAge: KEPT_SECONDS } as const;
  return generateCookie(cookieName(experiment), `${letter}-${stage}`, options);
}

export function visitorOf(request: Pick<HonoRequest, 'header' | 'queries'>, experiment: Experiment): Visitor {
  const { name, versions } = experiment;
  const lettered = (letter?: string): PageVersion | undefined =>
    versions.find((version) => version.letter === letter);
  const agent = request.header('User-Agent');
  const cookies = parse(request.header('Cookie') ?? '');

  // The page's script keeps `?ab=` in a cookie. Whoever chose a version did not get it by chance.
  const asked = request.queries('ab')?.join().split(',') ?? [];
  const chosen =
    versions.find(({ letter }) => asked.includes(`${name}_${letter}`)) ??
    lettered(cookies[`vereda_ab_${name}`]);
  if (!agent || isbot(agent)) return { version: undefined, stage: 'seen', isCounted: false };
  if (chosen) return { version: chosen, stage: 'seen', isCounted: false };

  const [letter, reached] = cookies[cookieName(experiment)]?.split('-') ?? [];
  const stage = STAGES.find((each) => each === reached) ?? 'seen';
  return { version: lettered(letter), stage, isCounted: cookies.consent !== 'denied' };
}

/** The browser is fetching ahead, and the page may never be shown. */
export function isSpeculative(request: HonoRequest): boolean {
  return ['Sec-Purpose', 'Purpose', 'X-Moz'].some((name) => request.header(name)?.includes('prefetch'));
}
