import type { BlockView } from '../view.ts';

export const schoolView = ((block, { copy: { school } }) => {
  const awards = block.awards ? school.awards : [];
  return school.description || school.facts.length || awards.length ? { ...block, awards } : undefined;
}) satisfies BlockView<'school'>;
