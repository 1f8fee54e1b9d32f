/** A part of the markup that follows some data. The browser fills it in place, and the server in a page's text. */
export interface Slot<Data> {
  /** With none, the root itself. */
  selector?: string;
  /** `text`, `html`, or the name of an attribute, which `false` removes. */
  fills: string;
  with: (data: Data, element: Pick<Element, 'getAttribute'>) => string | boolean;
}

export function elementsOf(root: Element, selector: string | undefined): Element[] {
  return selector ? [...root.querySelectorAll(selector)] : [root];
}

export function fillSlots<Data>(root: Element, slots: Slot<Data>[], data: Data): void {
  for (const slot of slots) {
    for (const element of elementsOf(root, slot.selector)) {
      const value = slot.with(data, element);
      if (typeof value === 'boolean') element.toggleAttribute(slot.fills, value);
      else if (slot.fills === 'text') element.textContent = value;
      else if (slot.fills === 'html') element.innerHTML = value;
      else element.setAttribute(slot.fills, value);
    }
  }
}
