/** The field in which a form says how it asked: `box` or `sentence`. */
export const CONSENT_SHOWN_FIELD = 'consent_shown';

/** What a person was shown about the school's terms, and what they did. */
export interface ConsentRecord {
  /**
   * `ticked`: they ticked a box. `notice`: they sent a form that had a sentence and no box.
   * `unknown`: the sender said that they agreed, but not how. `none`: nothing says that they agreed.
   */
  kind: 'ticked' | 'notice' | 'unknown' | 'none';
  /** The words beside the box or the button, and the documents that they linked to. */
  wording?: string;
  documents?: string[];
}

/** Only our own sentence says that the school may send marketing mail, so agreeing to unknown words is not enough. */
export function allowsMarketing({ kind }: ConsentRecord): boolean {
  return kind === 'ticked' || kind === 'notice';
}
