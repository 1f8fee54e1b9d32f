/** The link around an event's target, if following it loads another page of this site in this tab. */
export function pageLinkAt(target: EventTarget | null): HTMLAnchorElement | undefined {
  const link =
    target instanceof Element && target.closest<HTMLAnchorElement>('a[href]:not([target], [download])');
  if (!link || link.origin !== location.origin || /\.\w+$|^\/api\//.test(link.pathname)) return undefined;
  return link.pathname + link.search === location.pathname + location.search ? undefined : link;
}
