import type { School } from '#src/contracts/back-office.ts';
import { imageSource } from './media.ts';
import type { Site } from './site.ts';

export function backOfficeSchool({ copy }: Site): School {
  return { name: copy.school.name, logo: imageSource(copy.school.logo, 36).src };
}
