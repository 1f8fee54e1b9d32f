export function required<Tag extends keyof HTMLElementTagNameMap>(
  root: ParentNode,
  selector: Tag,
): HTMLElementTagNameMap[Tag];
export function required(root: ParentNode, selector: string): HTMLElement;
export function required(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Missing element ${selector}`);
  return element;
}

/** A click with a modifier opens a new tab or window, and stays the browser's to handle. */
export function isPlainClick({ button, ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): boolean {
  return !(button || ctrlKey || metaKey || shiftKey || altKey);
}

/** Takes over the matching links under `root`. */
export function onPlainClick(root: Node, selector: string, handle: (link: HTMLAnchorElement) => void): void {
  root.addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>(selector);
    if (!link || !isPlainClick(event as MouseEvent)) return;
    event.preventDefault();
    handle(link);
  });
}

/** By its own button, which works with or without `popover`. */
export function closeSheet(sheet: Element | null): void {
  sheet?.querySelector<HTMLElement>('[popovertargetaction]')?.click();
}

/** For work that the answer to a tap need not wait for. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Scrolls in a fixed time, however far it is. The browser's own smooth scroll takes as long as it likes. */
export function scrollInTime(top: number, durationMs: number): void {
  const [from, started] = [scrollY, performance.now()];
  const isInstant = matchMedia('(prefers-reduced-motion)').matches;
  const frame = (): void => {
    const progress = isInstant ? 1 : Math.min(1, (performance.now() - started) / durationMs);
    scrollTo(0, from + (top - from) * progress * (2 - progress));
    if (progress < 1) requestAnimationFrame(frame);
  };
  frame();
}

/** Not crypto.randomUUID, which a page served over plain HTTP does not have. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
