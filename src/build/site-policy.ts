import type { Ledger } from './ledger.ts';

/**
 * The pages' policies as one header for the site. Hashes do not compress, so a header saves each
 * page half a kilobyte, and only a header can forbid framing.
 */
export function sitePolicy(ledger: Ledger): string {
  const pages = Object.values(ledger);
  const policies = new Set(["frame-ancestors 'none'", ...pages.map(({ policy }) => policy)]);

  // Astro also lists code that no page has, and every response would carry those hashes.
  const present = new Set(pages.flatMap(({ inlineCode }) => inlineCode));
  const isNeeded = (source: string): boolean => !source.startsWith("'sha256-") || present.has(source);

  const directives = new Map<string, Set<string>>();
  for (const directive of [...policies].flatMap((policy) => policy.split(';'))) {
    const [name, ...sources] = directive.trim().split(/\s+/);
    if (name) directives.set(name, new Set([...(directives.get(name) ?? []), ...sources.filter(isNeeded)]));
  }
  return [...directives].map(([name, sources]) => [name, ...[...sources].sort()].join(' ')).join('; ');
}
