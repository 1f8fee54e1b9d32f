import { useEffect, useState, type RefObject } from 'react';
import type { CartState } from './use-cart.ts';

interface Options {
  form: RefObject<HTMLFormElement | null>;
  /** Applies a code that is still only typed. True if there was one. */
  applyTypedCode: () => boolean;
  /** Whether what is on screen is the server's answer for the basket as it stands. */
  state: CartState['state'];
  total: number;
  /** What the buyer must have seen before an order is made. */
  warning: string;
}

interface HeldSubmit {
  mayGoOn: () => boolean;
  isWaiting: boolean;
  /** Set once a tap was stopped for it. The next tap goes on. */
  shownWarning: string;
}

/** Holds a tap on "Pay" until the basket is priced. It then goes on by itself, unless there is news. */
export function useHeldSubmit({ form, applyTypedCode, state, total, warning }: Options): HeldSubmit {
  const [totalAtTap, setTotalAtTap] = useState<number>();
  const [told, setTold] = useState('');

  if (totalAtTap !== undefined && (state === 'failed' || (state === 'current' && total > totalAtTap)))
    setTotalAtTap(undefined);

  useEffect(() => {
    if (totalAtTap !== undefined && state === 'current') form.current?.requestSubmit();
  }, [form, state, totalAtTap]);

  return {
    isWaiting: totalAtTap !== undefined,
    shownWarning: told === warning ? told : '',
    mayGoOn: () => {
      const mustWait = applyTypedCode() || state !== 'current';
      setTotalAtTap(mustWait ? total : undefined);
      if (mustWait) return false;
      setTold(warning);
      return !warning || told === warning;
    },
  };
}
