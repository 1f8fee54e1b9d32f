import { $preferences } from '../../state.ts';

const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** In its largest whole unit: 5 min, 3 h, 2 dias. */
export function timeSpan(ms: number): string {
  const [unit, length] =
    ms >= DAY_MS ? ['day', DAY_MS] : ms >= HOUR_MS ? ['hour', HOUR_MS] : ['minute', MINUTE_MS];
  const style = { style: 'unit', unit, unitDisplay: unit === 'day' ? 'long' : 'short' } as const;
  return Math.max(1, Math.floor(ms / length)).toLocaleString($preferences.get().locale, style);
}
