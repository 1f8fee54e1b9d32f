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

/** For work that the answer to a tap need not wait for. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
