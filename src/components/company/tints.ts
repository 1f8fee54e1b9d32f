import tailwind from '../../../tailwind.config.ts';

const { sun, sky, leaf, secondary, primary } = tailwind.theme.colors;
const TINTS = [sun, secondary, leaf, sky, primary].map(({ soft }) => soft);

/** The style that gives each card in a row another of the theme's soft colours. */
export function tintAt(index: number): string {
  return `background:${TINTS[index % TINTS.length]}`;
}
