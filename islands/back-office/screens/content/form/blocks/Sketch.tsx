import type { ReactNode } from 'react';

/** Paths on a sheet of 64 by 44. */
type Drawing = Partial<Record<'panels' | 'lines' | 'headings' | 'accents', string>>;

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h-${width}z`;
const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${r * 2} 0a${r} ${r} 0 1 0-${r * 2} 0`;
const three = (draw: (x: number) => string): string => [7, 25, 43].map(draw).join('');
const rows = (draw: (y: number) => string): string => [11, 22, 33].map(draw).join('');

const TEXT: Drawing = { headings: 'M8 10h24', lines: 'M8 18h48M8 24h48M8 30h48M8 36h28' };

const DRAWINGS: Record<string, Drawing> = {
  hero: {
    panels: box(38, 9, 19, 26),
    headings: 'M8 11h22M8 17h15',
    lines: 'M8 23h21',
    accents: box(8, 30, 13, 4),
  },
  picture: { panels: box(7, 9, 22, 26), headings: 'M36 14h16', lines: 'M36 21h21M36 26h21M36 31h12' },
  features: {
    panels: three((x) => box(x, 10, 14, 24)),
    lines: three((x) => `M${x + 3} 24h8M${x + 3} 29h5`),
    accents: three((x) => dot(x + 5, 16, 1.5)),
  },
  figures: {
    headings: three((x) => `M${x + 2} 16l2-2v10M${x + 9} 14h4v10h-4z`),
    lines: three((x) => `M${x + 1} 31h13`),
  },
  steps: {
    accents: rows((y) => dot(12, y, 2.5)),
    lines: `M12 11v22${rows((y) => `M21 ${y + 2}h34`)}`,
    headings: rows((y) => `M21 ${y - 2}h14`),
  },
  gallery: { panels: three((x) => box(x, 8, 14, 12) + box(x, 24, 14, 12)), accents: 'M28 18l4-5 4 5z' },
  video: { panels: box(9, 8, 46, 28), accents: 'M28 17l9 5-9 5z' },
  testimonials: {
    accents: 'M8 9h3v4l-2 3v-4H8zM15 9h3v4l-2 3v-4h-1z',
    lines: 'M25 11h31M25 17h31M8 23h40',
    panels: dot(12, 33, 3.5),
    headings: 'M21 33h14',
  },
  teachers: {
    panels: three((x) => dot(x + 7, 17, 6)),
    headings: three((x) => `M${x + 2} 30h10`),
    lines: three((x) => `M${x + 3} 35h8`),
  },
  logos: { headings: 'M22 11h20', panels: `${dot(13, 27, 5)}${box(27, 22, 10, 10)}M45 32l6-10 6 10z` },
  faq: {
    panels: rows((y) => box(7, y - 3, 50, 6)),
    headings: rows((y) => `M11 ${y}h24`),
    accents: rows((y) => dot(52, y, 0.7)),
  },
  courses: {
    panels: three((x) => box(x, 9, 14, 12)),
    lines: three((x) => `M${x} 27h14`),
    accents: three((x) => box(x, 33, 7, 1)),
  },
  offer: {
    panels: box(33, 7, 24, 30),
    lines: 'M8 20h18M8 26h18M8 32h12M38 13h8',
    headings: 'M8 12h16M38 20h14',
    accents: box(38, 28, 14, 4),
  },
  countdown: { accents: three((x) => box(x + 2, 18, 10, 14)), headings: 'M20 10h24' },
  event: {
    panels: box(8, 13, 19, 20),
    accents: box(8, 11, 19, 4) + box(36, 30, 20, 3),
    headings: 'M15 22l3-2v9',
    lines: 'M36 13h20M36 21h20',
  },
  form: {
    panels: box(14, 8, 36, 5) + box(14, 19, 36, 5),
    lines: 'M17 10.5h10M17 21.5h16',
    accents: box(14, 31, 36, 5),
  },
  directions: {
    panels: box(7, 9, 23, 11) + box(34, 9, 23, 11) + box(7, 24, 23, 11) + box(34, 24, 23, 11),
    headings: 'M11 15h9M38 15h12M11 30h13M38 30h8',
  },
  latest: {
    panels: rows((y) => box(8, y - 3, 9, 6)),
    lines: rows((y) => `M23 ${y + 2}h32`),
    headings: rows((y) => `M23 ${y - 2}h18`),
  },
  guarantee: {
    accents: 'M17 11l9 3v8q0 8-9 11q-9-3-9-11v-8z',
    headings: 'M34 16h16',
    lines: 'M34 23h22M34 29h16',
  },
  school: { accents: dot(12, 13, 4), lines: 'M22 11h34M22 16h24', panels: three((x) => box(x, 25, 14, 10)) },
};

/** What a type of block looks like, roughly. One with no drawing of its own looks like text. */
export function Sketch({ of = '' }: { of: string | undefined }): ReactNode {
  const { panels, lines, headings, accents } = DRAWINGS[of] ?? TEXT;
  return (
    <svg className="sketch" viewBox="0 0 64 44" aria-hidden>
      <path d={panels} className="fill-line stroke-line" />
      <path d={lines} className="stroke-edge/55" />
      <path d={headings} className="stroke-muted" strokeWidth={2.5} />
      <path d={accents} className="fill-primary stroke-primary" />
    </svg>
  );
}
