import { join } from 'node:path';
import { z } from 'zod';
import { ContentFolder } from '#src/content/files/folder.ts';
import { shownPath } from '#src/content/problems.ts';
import type { Gap } from '#src/contracts/guide.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { gapsOf } from './gap.ts';

/** What a blank school is called until it says otherwise. */
export const UNNAMED = { 'pt-br': 'Minha Escola', 'es-mx': 'Mi Escuela' };

const named = z.object({ name: z.enum(UNNAMED) });
const reachable = z.object({ contacts: z.object({ email: z.string() }) });

/** What a site can do without, and a school that is open cannot. */
export function schoolGaps({ countries, paths }: Workspace): Gap[] {
  return Object.values(countries).flatMap((country) => {
    const folder = new ContentFolder(paths.content, country, new Date());
    const [school, file] = [folder.read('school.yaml'), folder.shown('school.yaml')];
    const settings = shownPath(join(paths.countries, `${country.code}.yaml`));
    return [
      ...gapsOf('name', [named.safeParse(school).success && `${file}: name: write the school's own`]),
      ...gapsOf(
        'contact',
        [
          !country.mailFrom &&
            !reachable.safeParse(school).success &&
            `${file}: contacts.email: set it, or mail leaves from a no-reply address and nobody can answer it`,
        ],
        country.code,
      ),
      ...gapsOf(
        'privacy',
        [
          !country.documents.privacy &&
            `${settings}: documents.privacy: link a privacy policy, since the forms take personal data`,
        ],
        country.code,
      ),
    ];
  });
}
