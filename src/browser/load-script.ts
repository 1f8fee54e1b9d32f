const scripts = new Map<string, Promise<void>>();

/** Loads an outside service's script once. A failure rejects, and a later call tries again. */
export function loadScript(src: string): Promise<void> {
  const script =
    scripts.get(src) ??
    new Promise((resolve, reject) => {
      const onerror = (): void => {
        scripts.delete(src);
        reject(new Error(`Blocked or unreachable: ${new URL(src).origin}`));
      };
      document.head.append(
        Object.assign(document.createElement('script'), { src, onload: () => resolve(), onerror }),
      );
    });
  scripts.set(src, script);
  return script;
}

/** Third parties start here, after the page has loaded and painted. */
export function afterLoad(start: () => void): void {
  // Not an animation frame: with scripts at hand that is the first one, and its paint would wait.
  const afterPaint = (): void =>
    new PerformanceObserver((_, observer) => {
      observer.disconnect();
      start();
    }).observe({ type: 'paint', buffered: true });
  if (document.readyState === 'complete') afterPaint();
  else addEventListener('load', afterPaint);
}
