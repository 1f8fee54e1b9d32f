import { useId, type ReactNode } from 'react';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { texts } from '../state.ts';

/** One sentence. One that does not apply is left out, so a list can hold `isPaid && t.withdraws`. */
export type Consequence = string | false | null | undefined;

/** What a destructive step will do, shown before it is confirmed. */
export function Consequences({ of }: { of: Consequence[] }): ReactNode {
  const titleId = useId();
  const sentences = of.filter(Boolean);
  if (!sentences.length) return null;
  return (
    <div className="consequences" role="group" aria-labelledby={titleId} aria-live="polite">
      <b id={titleId}>{texts(officeMessages).whatFollows}</b>
      <ul>
        {sentences.map((sentence) => (
          <li key={String(sentence)}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}
