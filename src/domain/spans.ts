/** Stretches of time, in milliseconds. One that begins and ends at the same moment still counts as a visit. */
export type Span = [from: number, until: number];

/** Each moment once, in order. A break no longer than `gap` is closed. */
export function unionOf(spans: readonly Span[], gap = 0): Span[] {
  const union: Span[] = [];
  for (const [from, until] of [...spans].sort(([a], [b]) => a - b)) {
    const last = union.at(-1);
    if (last && from <= last[1] + gap) last[1] = Math.max(last[1], until);
    else union.push([from, until]);
  }
  return union;
}

/** The parts of the spans that fall inside a window. A window's end is outside it. */
export function within(spans: readonly Span[], windows: readonly Span[]): Span[] {
  return spans.flatMap(([from, until]) =>
    windows
      .filter(([opens, closes]) => from < closes && until >= opens && from <= until)
      .map(([opens, closes]): Span => [Math.max(from, opens), Math.min(until, closes)]),
  );
}

export function secondsIn(spans: readonly Span[]): number {
  return Math.round(spans.reduce((sum, [from, until]) => sum + until - from, 0) / 1000);
}
