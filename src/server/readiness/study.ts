import { join } from 'node:path';
import { courses } from '#src/content/collections/course.ts';
import { ContentFolder } from '#src/content/files/folder.ts';
import { readEntries } from '#src/content/files/read-entries.ts';
import { shownPath } from '#src/content/problems.ts';
import { isInSampleClassroom } from '#src/routing/plan.ts';
import type { Workspace } from '#src/settings/workspace.ts';

/** The courses whose students would have nowhere to go. With `lmsLoginUrl`, they go there. */
export function studyGaps({ countries, paths }: Workspace): string[] {
  const [unset, sample] = [new Map<string, string[]>(), new Set<string>()];
  const gaps: string[] = [];

  for (const country of Object.values(countries).filter(({ api }) => !api.lms)) {
    if (country.api.cms) {
      const file = shownPath(join(paths.countries, `${country.code}.yaml`));
      if (!country.lmsLoginUrl)
        gaps.push(
          `${file}: lmsLoginUrl: set it, or students of the outside CMS's courses have nowhere to go`,
        );
      continue;
    }
    const folder = new ContentFolder(paths.content, country, new Date());
    for (const [key, entry] of readEntries(folder, courses).byKey) {
      if (!entry || entry.values.comingSoon) continue;
      if (isInSampleClassroom(entry.values)) sample.add(key);
      else if (!entry.values.studyUrl && !country.lmsLoginUrl)
        unset.set(key, [...(unset.get(key) ?? []), country.code]);
    }
  }

  const folder = join(paths.content, 'courses');
  for (const [key, codes] of unset) {
    const file = shownPath(join(folder, key, 'course.yaml'));
    gaps.push(
      `${file}: studyUrl: set it for ${codes.join(', ')}, or its students wait to hear from the school`,
    );
  }
  if (sample.size) {
    const keys = [...sample].join(', ');
    gaps.push(
      `${shownPath(folder)}: ${keys}: studyUrl leads to the sample classroom; write the real address`,
    );
  }
  return gaps;
}
