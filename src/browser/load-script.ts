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

const PAINT_REPORT_MS = 500;

/** Starts what the first view does not need, after the page has loaded and painted. */
export function afterLoad(start: () => void): void {
  const afterPaint = (): void =>
    void new Promise((painted) => {
      // Not requestAnimationFrame alone: with cached scripts it would run before the first paint, and delay it.
      new PerformanceObserver(painted).observe({ type: 'paint', buffered: true });
      // A browser need not report the paint, as of a tab that was opened in the background.
      setTimeout(() => requestAnimationFrame(painted), PAINT_REPORT_MS);
    }).then(() => setTimeout(start));
  if (document.readyState === 'complete') afterPaint();
  else addEventListener('load', afterPaint);
}
