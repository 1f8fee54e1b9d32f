import { map } from 'nanostores';
import type { CountryCode } from '#src/domain/countries.ts';

/** For the preview: the place of the block that is open in each country's list, or -1. Nothing, in a form with no blocks. */
export const $openBlocks = map<Partial<Record<CountryCode, number>>>({});
