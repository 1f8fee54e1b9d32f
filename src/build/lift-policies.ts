import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

const POLICY_TAG = /<meta http-equiv="content-security-policy" content="([^"]*)">/;
const INLINE_CODE = /<(script|style)(?![^>]*json)[^>]*>(?<code>.*?)<\/\1>/gs;

/**
 * Moves the pages' policies out of their markup into one header for the site. Hashes do not
 * compress, so this saves each page half a kilobyte, and only a header can forbid framing.
 */
export function liftPolicies(htmlFiles: string[]): string {
  const policies = new Set(["frame-ancestors 'none'"]);
  const inlineCode = new Set<string>();
  for (const file of htmlFiles) {
    const html = readFileSync(file, 'utf8');
    const [tag, policy] = POLICY_TAG.exec(html) ?? [];
    if (!tag || !policy) continue;
    policies.add(policy.replaceAll('&#39;', "'"));
    for (const { groups } of html.matchAll(INLINE_CODE)) inlineCode.add(groups?.code ?? '');
    writeFileSync(file, html.replace(tag, ''));
  }

  // Astro also lists code that no page has, and every response would carry those hashes.
  const present = new Set([...inlineCode].map((code) => `'sha256-${hash('sha256', code, 'base64')}'`));
  const isNeeded = (source: string): boolean => !source.startsWith("'sha256-") || present.has(source);

  const directives = new Map<string, Set<string>>();
  for (const directive of [...policies].flatMap((policy) => policy.split(';'))) {
    const [name, ...sources] = directive.trim().split(/\s+/);
    if (name) directives.set(name, new Set([...(directives.get(name) ?? []), ...sources.filter(isNeeded)]));
  }
  return [...directives].map(([name, sources]) => [name, ...[...sources].sort()].join(' ')).join('; ');
}
