import { escapeUTF8 } from 'entities';
import { elementsOf, type Slot } from '#src/browser/catalogue/slots.ts';
import { parseElement } from './repaint.ts';

/** What stands for a slot's content or attribute while the markup is cut. */
const MARK = / ?\0(\d+)\0(?:="")?/;

function markupOf(fills: string, value: string | boolean): string {
  if (typeof value === 'boolean') return value ? ` ${fills}` : '';
  if (fills === 'html') return value;
  return fills === 'text' ? escapeUTF8(value) : ` ${fills}="${escapeUTF8(value)}"`;
}

/** An element cut open at its slots. It is parsed once, so that filling it only joins text. */
export class Stencil<Data> {
  /** The element's `dataset`. */
  readonly built: DOMStringMap;
  readonly #pieces: (string | ((data: Data) => string))[];

  constructor(markup: string, slots: Slot<Data>[]) {
    const root = parseElement(markup);
    this.built = { ...root.dataset };

    const holes: ((data: Data) => string)[] = [];
    for (const slot of slots) {
      for (const part of elementsOf(root, slot.selector)) {
        // A copy, so that the parsed page can be forgotten.
        const attributes = new Map([...part.attributes].map(({ name, value }) => [name, value]));
        const copy = { getAttribute: (name: string) => attributes.get(name) ?? null };
        const mark = `\0${holes.length}\0`;
        holes.push((data) => markupOf(slot.fills, slot.with(data, copy)));

        if (slot.fills === 'text' || slot.fills === 'html') {
          part.textContent = mark;
        } else {
          part.removeAttribute(slot.fills);
          part.setAttribute(mark, '');
        }
      }
    }
    this.#pieces = root.outerHTML
      .split(MARK)
      .map((piece, index) => (index % 2 ? (holes[Number(piece)] ?? '') : piece));
  }

  fill(data: Data): string {
    return this.#pieces.map((piece) => (typeof piece === 'string' ? piece : piece(data))).join('');
  }
}
