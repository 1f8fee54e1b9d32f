import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import { onceForSite } from './dependencies.ts';
import type { Site } from './site.ts';

type Component = Parameters<AstroContainer['renderToString']>[0];
type Markup = [beforeSlot?: string, afterSlot?: string];

const SLOT = crypto.randomUUID();
const partNumbers = new Map<unknown, number>();
let container: Promise<AstroContainer> | undefined;

/** A component's markup, rendered once for all the pages that give it equal properties. */
export function repeatedMarkup<Props extends object>(
  site: Site,
  Part: (props: Props) => unknown,
  props: Props,
): Promise<Markup> {
  if (!partNumbers.has(Part)) partNumbers.set(Part, partNumbers.size);
  return onceForSite(site, [partNumbers.get(Part), props], async (watched) => {
    const options = { props: { ...props }, slots: { default: SLOT }, locals: { site: watched } };
    const html = await (
      await (container ??= AstroContainer.create())
    ).renderToString(Part as Component, options);
    if (/<(script|style)\b/.test(html.replace(/="[^"]*"/g, '')))
      throw new Error('A repeated part can hold a script, a style or an island only in its slot');
    return html.split(SLOT) as Markup;
  });
}
