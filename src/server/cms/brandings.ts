import { Problem } from '#src/content-files/problems.ts';
import type { BrandingReply } from '#src/contracts/branding.ts';
import { brandingsFile } from './branding-files.ts';
import type { Source } from './campaign-source.ts';
import { imageReply } from './course-replies.ts';
import { References } from './references.ts';

const FILE = 'brandings.yaml';

export interface Branding extends BrandingReply {
  active: boolean;
}

export async function readBrandings({ reader }: Source): Promise<Branding[]> {
  const entries = Object.entries(await reader.readIfPresent(FILE, brandingsFile));
  const file = reader.folder.shown(FILE);

  const references = new References();
  references.requireUnique(entries.map(([key, { id }]) => [`${file}: ${key}.id`, id]));
  references.throwProblems();

  const [first, second] = entries.filter(([, { active }]) => active).map(([key]) => key);
  if (second) throw new Problem(`${file}: ${second}.active: "${first}" is active too; keep one of them`);

  return entries.map(([, { image, ...branding }]) => ({ ...branding, image: imageReply(image) }));
}
