import { isRecord } from '#src/content/localise.ts';
import type { SiteContent } from '#src/routing/page.ts';
import type { Place } from './findings.ts';

/** The snapshot's fields that an editor knows by another name. */
const EDITORS_NAMES: Record<string, string> = { descriptionHtml: 'body', html: 'body', seoHtml: 'seoText' };

function fieldWith(link: string, value: unknown): string[] | undefined {
  if (typeof value === 'string') {
    return value === link || value.includes(`href="${link.replaceAll('&', '&amp;')}"`) ? [] : undefined;
  }
  for (const [key, inner] of Object.entries(Object(value) as object)) {
    const rest = fieldWith(link, inner);
    // List positions count from 1, as people count them.
    if (rest)
      return [Array.isArray(value) ? `[${Number(key) + 1}]` : `.${EDITORS_NAMES[key] ?? key}`, ...rest];
  }
  return undefined;
}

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
  for (const { part, name, item } of items) {
    const field = fieldWith(link, item);
    if (field) return { part, name, field: field.join('').replace(/^\./, '') };
  }
  return undefined;
}
