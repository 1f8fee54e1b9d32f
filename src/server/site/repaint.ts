import { parseHTML } from 'linkedom';

/** A page with one of its custom elements redrawn. Only that element is parsed. */
export function repaint(html: string, element: string, paint: (root: HTMLElement) => void): string {
  const start = html.indexOf(`<${element}`);
  const end = html.lastIndexOf(`</${element}>`) + `</${element}>`.length;
  const root = parseHTML(html.slice(start, end)).document.documentElement;
  paint(root);
  return html.slice(0, start) + root.outerHTML + html.slice(end);
}
