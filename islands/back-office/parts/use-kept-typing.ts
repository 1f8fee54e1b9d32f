import { useEffect, useState } from 'react';
import { TYPING_PAUSE_MS } from './List.tsx';
import { $preferences, $session } from '../state.ts';

const kept = new Map<string, object>();
$session.listen((session) => session || kept.clear());

interface Typing<Values> {
  typed: Values;
  /** As it stood at the last pause in the typing. It is `typed` itself once it has caught up. */
  settled: Values;
  change: (changes: Partial<Values>) => void;
  /** The screen starts afresh next time. */
  forget: () => void;
}

/** What someone is preparing. It waits for them while they look at another tab, or change the language or the country. */
export function useKeptTyping<Values extends object>(
  name: string,
  start: Values,
  { isForAllCountries = false } = {},
): Typing<Values> {
  const key = [$session.get()?.email, isForAllCountries || $preferences.get().country, name].join();
  const [typed, setTyped] = useState((kept.get(key) as Values | undefined) ?? start);
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    kept.set(key, typed);
    const pause = setTimeout(() => setSettled(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [key, typed]);
  return {
    typed,
    settled,
    change: (changes) => setTyped((before) => ({ ...before, ...changes })),
    forget: () => void kept.delete(key),
  };
}
