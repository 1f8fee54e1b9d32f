import type { School } from '#src/contracts/back-office.ts';
import { imageSource } from './media.ts';
import type { Site } from './site.ts';

export async function backOfficeSchool({ copy }: Site): Promise<School> {
  return { name: copy.school.name, logo: (await imageSource(copy.school.logo, 36)).src };
}
