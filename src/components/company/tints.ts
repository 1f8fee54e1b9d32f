import { colours } from '../../../tailwind.config.ts';

const TINTS = [
  'var(--wash)',
  'var(--secondary-soft)',
  colours.leaf.soft,
  'var(--sky-soft)',
  'var(--primary-soft)',
];

/** The style that gives each card in a row another of the theme's soft colours. */
export function tintAt(index: number): string {
  return `background:${TINTS[index % TINTS.length]}`;
}
