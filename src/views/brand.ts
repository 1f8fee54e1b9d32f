import { FALLBACKS, fontFaces } from '#src/brand/font-faces.ts';
import { DEFAULT_TINT, readableTint, variablesOf, type Palette } from '#src/brand/palette.ts';
import { MEDIA_PATH } from '#src/content/media/names.ts';
import type { Copy, Snapshot } from '#src/content/snapshot.ts';
import { memo } from '#src/domain/memo.ts';

const knownTints = memo<string>();

function familyOf({ typeface, typefaceFile }: Copy['school']): string {
  return typefaceFile ? 'own' : typeface;
}

/** The typeface's rules, and the files that every page needs. */
export function typefaceView(school: Copy['school']): { css: string; addresses: string[] } {
  const regular = school.typefaceFile ?? school.bundledFace;
  if (!regular) return { css: '', addresses: [] };
  const bold = school.typefaceFile && school.boldTypefaceFile;
  return {
    css: fontFaces(familyOf(school), MEDIA_PATH, regular, bold),
    addresses: [regular, bold].flatMap((face) => (face ? MEDIA_PATH + face.file : [])),
  };
}

/** The `style` of a page's root. The bundle names only these variables, so it serves any brand. */
export function brandStyle({ palette, copy }: { palette: Palette; copy: Pick<Copy, 'school'> }): string {
  const variables = { ...variablesOf(palette), '--typeface': `${familyOf(copy.school)},${FALLBACKS}` };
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
