/** Lower case without accents, so that "programacao" finds "Programação". */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function containsEveryWord(foldedText: string, search: string): boolean {
  return foldText(search)
    .split(/\s+/)
    .every((word) => foldedText.includes(word));
}
