import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import { onceForSite } from './shared-work.ts';
import type { Site } from './site.ts';

/** An Astro component, as its importers see it. */
export type Part<Props> = (props: Props) => unknown;
type Compiled = Parameters<AstroContainer['renderToString']>[0];
type Markup = [beforeSlot?: string, afterSlot?: string];

const SLOT = crypto.randomUUID();
let container: Promise<AstroContainer> | undefined;

export function nameOf<Props>(part: Part<Props>): string | undefined {
  return (part as Compiled).moduleId;
}

/** Renders a component apart from any page. */
export async function renderPart<Props extends object>(
  site: Site,
  part: Part<Props>,
  props: Props,
): Promise<string> {
  const options = { props: props as Record<string, unknown>, slots: { default: SLOT }, locals: { site } };
  return (await (container ??= AstroContainer.create())).renderToString(part as Compiled, options);
}

/** A component's markup, rendered once for all the pages that give it equal properties. */
export function repeatedMarkup<Props extends object>(
  site: Site,
  part: Part<Props>,
  props: Props,
): Promise<Markup> {
  return onceForSite(site, [nameOf(part), props], async (watched) => {
    const html = await renderPart(watched, part, props);
    if (/<(script|style)\b/.test(html.replace(/="[^"]*"/g, '')))
      throw new Error(`${nameOf(part)} is repeated, so a script, a style or an island must go in its slot`);
    return html.split(SLOT) as Markup;
  });
}
