/** Lower case without accents. */
export function plainLetters(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** For search. Keyboards and phones disagree on the apostrophe, so "d’avila" and "davila" both find "D'Ávila". */
export function foldText(text: string): string {
  return plainLetters(text).replace(/['`´‘’ʼ]/g, '');
}

export function containsEveryWord(foldedText: string, search: string): boolean {
  return foldText(search)
    .split(/\s+/)
    .every((word) => foldedText.includes(word));
}
