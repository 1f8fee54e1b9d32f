import type { CountryCode } from '#src/domain/countries.ts';
import { defineMessages } from '../define.ts';

export const countryNames = defineMessages<Record<CountryCode | 'other', string>>({
  'es-mx': {
    br: 'Brasil',
    mx: 'México',
    ar: 'Argentina',
    cl: 'Chile',
    pe: 'Perú',
    co: 'Colombia',
    other: 'Otro país',
  },
  'pt-br': {
    br: 'Brasil',
    mx: 'México',
    ar: 'Argentina',
    cl: 'Chile',
    pe: 'Peru',
    co: 'Colômbia',
    other: 'Outro país',
  },
});
