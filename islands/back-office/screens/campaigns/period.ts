import { useSearch } from '@tanstack/react-router';
import { shiftDay } from '#src/domain/days.ts';
import { today } from '../../format.ts';

const DAYS_AT_FIRST = 30;

/** The days that the results are shown for. New spend starts with the same, so that all of it shows. */
export function usePeriod(): Record<'from' | 'to', string> {
  const { from = shiftDay(today(), 1 - DAYS_AT_FIRST), to = today() } = useSearch({ strict: false });
  return { from, to };
}
