/** A component's markup follows from its properties and the chrome, so equal properties need one render. */
import {
  createComponent,
  HTMLString,
  type AstroComponentFactory,
  type renderTemplate,
} from 'astro/runtime/server/index.js';
import { LRUCache } from 'lru-cache';

/** The thread clears it when the chrome changes. */
export const knownMarkup = new LRUCache<string, HTMLString>({ max: 10_000 });

type Destination = Parameters<ReturnType<typeof renderTemplate>['render']>[0];

export function renderOnce(component: AstroComponentFactory): AstroComponentFactory {
  const remembering = (...[result, props, slots]: Parameters<AstroComponentFactory>): unknown => {
    if (Object.keys(slots as object).length) return component(result, props, slots);
    const key = component.name + JSON.stringify(props);
    const known = knownMarkup.get(key);
    if (known) return known;

    const template = component(result, props, slots);
    if (!('render' in template)) return template;
    const render = (destination: Destination): unknown => {
      const chunks: unknown[] = [];
      const pending = template.render({ write: (chunk) => chunks.push(chunk) && destination.write(chunk) });
      // An island, a script or a style also leaves its mark on the rest of the page, so those render each time.
      const isText =
        !pending && chunks.every((chunk) => typeof chunk === 'string' || chunk instanceof HTMLString);
      const markup = isText ? chunks.join('') : '';
      if (markup && !/<(script|style)\b/.test(markup)) knownMarkup.set(key, new HTMLString(markup));
      return pending;
    };
    return { render };
  };
  return createComponent(remembering as AstroComponentFactory, component.moduleId);
}
