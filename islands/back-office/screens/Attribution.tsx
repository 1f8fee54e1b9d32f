import type { ReactNode } from 'react';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { Facts } from '../parts/display.tsx';
import { texts } from '../state.ts';

/** Under the names that the CRM gets, the campaign's first. */
export function Attribution({ tracking }: { tracking: Record<string, string> }): ReactNode {
  const known = Object.entries(tracking)
    .filter(([, value]) => value !== NOT_SET)
    .sort(([one], [other]) => Number(other.startsWith('utm_')) - Number(one.startsWith('utm_')));
  if (!known.length) return null;
  return (
    <>
      <h3>{texts(officeLeadMessages).attribution}</h3>
      <Facts of={known} />
    </>
  );
}
