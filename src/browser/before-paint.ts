/** Scripts that cannot wait for a file. Each is inlined in the page, so it may use no name from outside itself. */

export interface Visit {
  count: number;
  lastSeen: number;
  entrance: string;
  referrer: string;
  /** The query of the latest page that carried campaign tags or a click id. */
  campaign: string;
  /** The first and the latest such page of any visit in 90 days: its time, its path and its tags, with no click's id. */
  touches: string[];
}

/**
 * Notes how the visit began, before a quick visitor can leave the landing page. The address is
 * mended first, for every later reader: a server does not see its fragment, and a static host mends nothing.
 */
export function rememberVisit(mendTail: (tail: string) => string): void {
  const tail = location.search + location.hash;
  if (mendTail(tail) !== tail)
    history.replaceState(null, '', location.origin + location.pathname + mendTail(tail));
  try {
    const stored = { ...JSON.parse(localStorage.getItem('vereda:visit') ?? '{}') } as Partial<Visit>;
    const isSameVisit = Date.now() - Number(stored.lastSeen) < 30 * 60_000;
    const visit: Visit = {
      entrance: location.origin + location.pathname + location.search,
      referrer: document.referrer,
      campaign: '',
      touches: stored.touches ?? [],
      ...(isSameVisit && stored),
      count: (Number(stored.count) || 0) + (isSameVisit ? 0 : 1),
      lastSeen: Date.now(),
    };
    const tags = location.search.match(/\b(utm_[^&]*|(gcl|fbcl|[gw]bra)id=)/g);
    if (tags) {
      const touch = `${Date.now()}${location.pathname}?${tags.join('&')}`;
      visit.campaign = location.search;
      visit.touches = [
        visit.touches.find((kept) => Date.now() - parseInt(kept) < 90 * 864e5) ?? touch,
        touch,
      ];
    }
    localStorage.setItem('vereda:visit', JSON.stringify(visit));
  } catch (error) {
    if (error instanceof SyntaxError) localStorage.removeItem('vereda:visit');
  }
}

/** Keeps `?ab=test_variant` for a week, and lists the variants on <html> for the styles to follow. */
export function applyVariants(): void {
  const page = document.documentElement.dataset;
  const kept = [...document.cookie.matchAll(/\bvereda_ab_([\w-]+)=([\w-]+)/g)].map((m) => `${m[1]}_${m[2]}`);
  const asked = new URLSearchParams(location.search).getAll('ab').join().split(',').slice(0, 10);
  const variants = new Map<string, string>();
  for (const key of [...kept, ...asked, page.ab ?? '']) {
    const [, test, variant] = /^([\w-]{1,40})_([a-z\d-]{1,40})$/i.exec(key) ?? [];
    if (!test) continue;
    variants.set(test, key);
    if (asked.includes(key))
      document.cookie = `vereda_ab_${test}=${variant};path=/;max-age=604800;samesite=lax`;
  }
  page.ab = [...variants.values()].slice(-20).join(' ');
}

/** Marks what only a script can answer, however late that arrives: a `data-tap` button, and an island's buttons and forms. */
export function markTaps(): void {
  addEventListener(
    'click',
    ({ target }) => {
      const button = (target as Element).closest('[data-tap],[ssr] [type=button]');
      button?.setAttribute('data-tapped', String(Number(button.getAttribute('data-tapped')) + 1));
    },
    true,
  );
  addEventListener(
    'submit',
    ({ target }) => (target as Element).toggleAttribute('data-submitted', true),
    true,
  );
}

export interface Island extends Element {
  /** Each of its elements, with the nodes and the texts that the build gave it. */
  built?: [parent: Element, children: [node: Node, text: string | null][]][];
}

/** Notes each island's markup, since a browser may translate the page before the site's script arrives. */
export function rememberIslands(): void {
  for (const island of document.querySelectorAll<Island>('[ssr]')) {
    island.built = [island, ...island.querySelectorAll('*')].map((parent) => [
      parent,
      [...parent.childNodes].map((node) => [node, node.nodeValue]),
    ]);
  }
}

/** Notes the post being read, which a later lead carries. */
export function rememberArticle(): void {
  const slug = document.currentScript?.closest('article')?.dataset.slug ?? '';
  const thirtyDays = 30 * 24 * 60 * 60;
  const remember = (): void => {
    document.cookie = `last_blog_article_visited=${slug};path=/;max-age=${thirtyDays};samesite=lax`;
  };
  remember();
  addEventListener('pageshow', remember);
}

/** Shows the cookie question before it, if a service or an ad's click id needs an answer that is not yet given. */
export function askConsent(): void {
  const bar = document.currentScript?.previousElementSibling as HTMLElement;
  let query = location.search;
  try {
    query += (JSON.parse(localStorage.getItem('vereda:visit') ?? '') as Visit).campaign;
  } catch {
    // Without storage, the address alone says it.
  }
  if ('needed' in bar.dataset || /[?&](gclid|fbclid|[gw]braid)=/.test(query)) {
    bar.dataset.needed = '';
    bar.hidden = /(^| )consent=(granted|denied)/.test(document.cookie);
  }
}

/** Shows the first sale banner that is running, unless the visitor has closed it. */
export function pickBanner(): void {
  const pick = (): void => {
    const now = Date.now() + Number(/\bvereda_clock=(-?\d+)/.exec(document.cookie)?.[1] ?? 0);
    const banners = [...document.querySelectorAll<HTMLElement>('[data-banner]')];
    const running = banners.find(
      ({ dataset }) => !(now < Number(dataset.from) || now > Number(dataset.until)),
    );
    for (const banner of banners) {
      banner.hidden =
        banner !== running || document.cookie.includes(`vereda_banner_${banner.dataset.banner}=`);
    }
  };
  pick();
  setInterval(pick, 1000);
}
