/** The bundled variable typefaces. Each is the Latin subset of its Fontsource package. */
export const TYPEFACES = {
  Figtree: { id: 'figtree', weight: '300 900', fallback: 'sans-serif' },
  Nunito: { id: 'nunito', weight: '200 1000', fallback: 'sans-serif' },
  'Space Grotesk': { id: 'space-grotesk', weight: '300 700', fallback: 'sans-serif' },
  Lora: { id: 'lora', weight: '400 700', fallback: 'serif' },
  // Any heavier, and a heading's serifs would touch.
  Bitter: { id: 'bitter', weight: '100 700', fallback: 'serif' },
} as const;

export type Typeface = keyof typeof TYPEFACES;
export const TYPEFACE_NAMES = Object.keys(TYPEFACES) as Typeface[];

export function fontFileOf(typeface: Typeface): string {
  const { id } = TYPEFACES[typeface];
  return `@fontsource-variable/${id}/files/${id}-latin-wght-normal.woff2`;
}

export function fontVariableOf(typeface: Typeface): `--font-${(typeof TYPEFACES)[Typeface]['id']}` {
  return `--font-${TYPEFACES[typeface].id}`;
}

/** As Astro's font configuration takes them. */
export function variantsOf(typeface: Typeface): [{ src: [string]; weight: string; style: 'normal' }] {
  return [{ src: [fontFileOf(typeface)], weight: TYPEFACES[typeface].weight, style: 'normal' }];
}
