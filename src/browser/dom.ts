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

/** Takes over the matching links. A click with a modifier opens a new tab, and stays the browser's. */
export function onPlainClick(root: Node, selector: string, handle: (link: HTMLAnchorElement) => void): void {
  root.addEventListener('click', (event) => {
    const { button, ctrlKey, metaKey, shiftKey, altKey, target } = event as MouseEvent;
    const link = (target as Element).closest<HTMLAnchorElement>(selector);
    if (!link || button || ctrlKey || metaKey || shiftKey || altKey) return;
    event.preventDefault();
    handle(link);
  });
}

/** The offset is the element's scroll margin. */
export function scrollToTopOf(element: Element): void {
  const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
  element.scrollIntoView({ block: 'start', behavior });
}
