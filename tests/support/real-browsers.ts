import { clientOf } from './http.ts';

/**
 * Stands in for "Translate this page": now, and whenever text appears, each text node gives way to
 * two nested <font> elements. Every other one is swapped in two steps, as some translators do.
 */
export function translate(page) {
  return page.evaluate(() => {
    let count = 0;
    const translateAll = () => {
      for (const parent of document.querySelectorAll('body *:not(font, script, style, option, textarea)')) {
        for (const node of [...parent.childNodes]) {
          if (!(node instanceof Text) || !node.data.trim()) continue;
          const font = document.createElement('font');
          font.appendChild(document.createElement('font')).append(node.data);
          if (count++ % 2) node.replaceWith(font);
          else parent.insertBefore(font, node).nextSibling.remove();
        }
      }
    };
    translateAll();
    setInterval(translateAll, 20);
  });
}

/** As some in-app browsers have it. */
export function removeStorage(page) {
  return page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, { value: null });
  });
}

/** What came after iOS 16.0, Chrome 105 or Firefox 121, and a script might be tempted by. */
const NEWER = `HTMLElement.prototype.{popover,showPopover,hidePopover,togglePopover} Element.prototype.{checkVisibility}
  Array.prototype.{toSorted,toReversed,toSpliced,with} Array.{fromAsync} Object.{groupBy} Map.{groupBy}
  Set.prototype.{union,intersection,difference,isSubsetOf} String.prototype.{isWellFormed,toWellFormed}
  Iterator.prototype.{map,filter,find,some,every,flatMap,forEach,reduce,toArray} Promise.{withResolvers,try}
  URL.{parse,canParse} URLSearchParams.prototype.{size} AbortSignal.{any} Response.{json} RegExp.{escape}
  Response.prototype.{bytes} Intl.{Segmenter} window.{requestIdleCallback,scheduler,navigation,cookieStore}`;

/** As the oldest browsers have it: without those functions, and with no `popover` in markup, styles or selectors. */
export async function makeOld(page) {
  await page.addInitScript((newer) => {
    for (const [, path, names] of newer.matchAll(/(\S+)\.\{(\S+)\}/g)) {
      const owner = path.split('.').reduce((object, key) => object[key], window);
      for (const name of names.split(',')) Reflect.deleteProperty(owner, name);
    }
  }, NEWER);
  await page.route(/^[^?]*(\.js|\/pt-br[^.?]*)(\?|$)/, async (route) => {
    const { hostname, pathname, search, port } = new URL(route.request().url());
    if (route.request().method() !== 'GET') return route.continue();
    const { status, headers, text } = await clientOf(port).send(hostname.split('.')[0], pathname + search);
    const body = text
      .replaceAll(':popover-open', ':no-such-state')
      .replace(/(<narrow-sheet[^>]*) popover(="")?/g, '$1');
    delete headers['content-length'];
    await route.fulfill({ status, headers, body });
  });
}
