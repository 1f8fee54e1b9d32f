import { DEFAULT_TINT, readableTint, variablesOf, type Palette } from '#src/brand/palette.ts';
import { fontVariableOf } from '#src/brand/typefaces.ts';
import type { Copy, Snapshot } from '#src/content/snapshot.ts';
import { memo } from '#src/domain/memo.ts';

const knownTints = memo<string>();

/** The `style` of a page's root. The bundle names only these variables, so it serves any brand. */
export function brandStyle({ palette, copy }: { palette: Palette; copy: Pick<Copy, 'school'> }): string {
  const variables = { ...variablesOf(palette), '--typeface': `var(${fontVariableOf(copy.school.typeface)})` };
  return Object.entries(variables)
    .map((variable) => variable.join(':'))
    .join(';');
}

/** What a page shows for an entry's tint. The default one follows the brand. */
export function shownTint(tint: string, palette: Palette): string {
  return knownTints(palette, tint, () =>
    tint === DEFAULT_TINT ? palette.sand : readableTint(tint, palette),
  );
}

/** A sale's is left to its view, since a sale's page can be dark. */
export function withShownTints(snapshot: Snapshot, palette: Palette): Snapshot {
  const tinted = <Entry extends { tint?: string | undefined }>(entry: Entry): Entry =>
    entry.tint ? { ...entry, tint: shownTint(entry.tint, palette) } : entry;
  const { courses, directions, events, posts } = snapshot;
  return {
    ...snapshot,
    courses: courses.map(tinted),
    directions: directions.map(tinted),
    events: events.map(tinted),
    posts: posts.map(tinted),
  };
}
