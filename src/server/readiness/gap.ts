import type { Gap, GapCause } from '#src/contracts/guide.ts';
import type { CountryCode } from '#src/domain/countries.ts';

/** A line that is not a text is no gap, so a list can hold `isMissing && '…'`. */
export function gapsOf(cause: GapCause, lines: (string | false | undefined)[], country?: CountryCode): Gap[] {
  return lines.flatMap((line) => (line ? { cause, line, ...(country && { country }) } : []));
}
