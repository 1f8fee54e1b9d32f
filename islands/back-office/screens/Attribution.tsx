import type { ReactNode } from 'react';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { screeningMarks, trackingNames, wordFor } from '#src/i18n/messages/office-lead-words.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { Facts } from '../parts/display.tsx';
import { texts } from '../state.ts';

/** Where a lead or an order came from, the campaign first. */
export function Attribution({ tracking }: { tracking: Record<string, string> }): ReactNode {
  const names = texts(trackingNames);
  const known = [...new Set([...Object.keys(names), ...Object.keys(tracking)])].filter(
    (field) => tracking[field] && tracking[field] !== NOT_SET,
  );
  if (!known.length) return null;
  const shown: Record<string, string> = {
    ...tracking,
    screening: wordFor(texts(screeningMarks), tracking.screening ?? ''),
  };
  return (
    <>
      <h3>{texts(officeLeadMessages).attribution}</h3>
      <Facts of={known.map((field) => [wordFor(names, field), shown[field]])} />
    </>
  );
}
