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
