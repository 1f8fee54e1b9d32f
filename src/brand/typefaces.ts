/** The heaviest weight that the styles use. */
export const HEAVIEST = 800;

/**
 * The bundled variable typefaces, with the heaviest weight that each may show. They come from Fontsource.
 * A site serves them cut down, so none may bear a name that its licence reserves for the original.
 */
export const TYPEFACES = {
  Figtree: { id: 'figtree', heaviest: HEAVIEST },
  Nunito: { id: 'nunito', heaviest: HEAVIEST },
  'Space Grotesk': { id: 'space-grotesk', heaviest: 700 },
  Literata: { id: 'literata', heaviest: 700 },
  // Any heavier, and a heading's serifs would touch.
  Bitter: { id: 'bitter', heaviest: 700 },
} as const;

export type Typeface = keyof typeof TYPEFACES;
export const TYPEFACE_NAMES = Object.keys(TYPEFACES) as Typeface[];

export function fontFileOf(typeface: Typeface): string {
  const { id } = TYPEFACES[typeface];
  return `@fontsource-variable/${id}/files/${id}-latin-wght-normal.woff2`;
}
