/** Scrolls in a fixed time, however far it is. The browser's own smooth scroll takes as long as it likes. */
export function scrollInTime(top: number, durationMs: number): void {
  const [from, started] = [scrollY, performance.now()];
  const isInstant = matchMedia('(prefers-reduced-motion)').matches;
  const frame = (): void => {
    const progress = isInstant ? 1 : Math.min(1, (performance.now() - started) / durationMs);
    scrollTo(0, from + (top - from) * progress * (2 - progress));
    if (progress < 1) requestAnimationFrame(frame);
  };
  frame();
}
