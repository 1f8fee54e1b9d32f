import { parseHTML } from 'linkedom';

/** A page cut around one of its custom elements. */
export function splitAt(html: string, element: string): [before: string, own: string, after: string] {
  const start = html.indexOf(`<${element}`);
  const end = html.lastIndexOf(`</${element}>`) + `</${element}>`.length;
  return [html.slice(0, start), html.slice(start, end), html.slice(end)];
}

export function parseElement(markup: string): HTMLElement {
  return parseHTML(markup).document.documentElement;
}

/** A page with one of its custom elements redrawn. Only that element is parsed. */
export function repaint(html: string, element: string, paint: (root: HTMLElement) => void): string {
  const [before, own, after] = splitAt(html, element);
  const root = parseElement(own);
  paint(root);
  return before + root.outerHTML + after;
}
