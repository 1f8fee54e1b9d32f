import { isRecord, textsIn } from '#src/content/localise.ts';
import { fieldName } from '#src/content/problems.ts';
import type { SiteContent } from '#src/routing/plan.ts';
import type { Place } from './findings.ts';

/** The snapshot's fields that an editor knows by another name. */
const EDITORS_NAMES: Record<string, string> = { descriptionHtml: 'body', html: 'body', seoHtml: 'seoText' };

function namedItems(part: string, content: unknown): [name: string, item: unknown][] {
  if (part === 'copy') return Object.entries(content as object);
  return [content].flat().map((item) => {
    const name = isRecord(item) ? (item.name ?? item.title) : undefined;
    return [typeof name === 'string' ? name : part, item];
  });
}

/** The item and field in which a link was written, unless a template made it. */
export function placeOf(link: string, { settings, snapshot }: SiteContent): Place | undefined {
  const items = [
    ...Object.entries(snapshot).flatMap(([part, content]) =>
      namedItems(part, content).map(([name, item]) => ({ part, name, item })),
    ),
    { part: 'settings', name: `${settings.code}.yaml`, item: settings },
  ];
  const href = `href="${link.replaceAll('&', '&amp;')}"`;
  for (const { part, name, item } of items) {
    const { path } = textsIn(item).find(({ value }) => value === link || value.includes(href)) ?? {};
    if (path) return { part, name, field: fieldName(path.map((key) => EDITORS_NAMES[String(key)] ?? key)) };
  }
  return undefined;
}
