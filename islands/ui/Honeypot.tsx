import type { ReactNode } from 'react';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';

/** Not rendered at all, so that neither a screen reader nor autofill can put anything in it. */
export function Honeypot(): ReactNode {
  return <input name={HONEYPOT_FIELD} autoComplete="off" className="hidden" />;
}
