/**
 * The two things that cannot wait for a script file. They are inlined in the head as they stand,
 * so neither may use a name from outside itself.
 */

export interface Visit {
  count: number;
  lastSeen: number;
  entrance: string;
  referrer: string;
  /** The query of the latest page that carried campaign tags or a click id. */
  campaign: string;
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
      ...(isSameVisit && stored),
      count: (Number(stored.count) || 0) + (isSameVisit ? 0 : 1),
      lastSeen: Date.now(),
    };
    if (/[?&](utm_|gclid=|fbclid=)/.test(location.search)) visit.campaign = location.search;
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
