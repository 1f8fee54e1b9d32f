import { experimentMessages } from '#src/i18n/messages/office-experiments.ts';
import { $preferences } from '../../state.ts';
import { translated } from '../../words.ts';

export const t = translated(experimentMessages);

export const nameOf = (letter: string): string =>
  letter === 'a' ? t.original : t.variant(letter.toUpperCase());

/** Inside a sentence. */
export const phraseFor = (letter: string): string =>
  letter === 'a' ? t.theOriginal : t.theVariant(letter.toUpperCase());

export function percent(share: number, maximumFractionDigits = 0): string {
  return share.toLocaleString($preferences.get().locale, { style: 'percent', maximumFractionDigits });
}
