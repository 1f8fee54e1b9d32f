import { foldText } from './text.ts';

export const MAX_SLUG_LENGTH = 120;

/** "Pães & bolos" gives `paes-bolos`. */
export function slugFrom(name: string): string {
  const words = foldText(name)
    .slice(0, MAX_SLUG_LENGTH)
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? '';
}
