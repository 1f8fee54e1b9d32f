/** In a text that a school writes, {nome} stands for a value. It may be spelt in Portuguese, Spanish or English. */
import { foldText } from './text.ts';

const SPELLINGS: Partial<Record<string, string>> = {
  ...{ nome: 'name', nombre: 'name', escola: 'school', escuela: 'school', curso: 'course' },
  ...{ consultor: 'consultant', consultora: 'consultant', asesor: 'consultant', asesora: 'consultant' },
  ...{ preco: 'price', precio: 'price', data: 'date', fecha: 'date', enlace: 'link' },
};

const PLACEHOLDER = /\{+([^{}]*)\}+/g;

function nameOf(typed: string): string {
  const word = foldText(typed).trim();
  return (Object.hasOwn(SPELLINGS, word) && SPELLINGS[word]) || word;
}

/** Each as it was typed, with its English name. */
export function placeholdersIn(text: string): { typed: string; name: string }[] {
  return [...text.matchAll(PLACEHOLDER)].map(([typed, word = '']) => ({ typed, name: nameOf(word) }));
}

/** A missing value takes the comma before it along, so that "Olá, {nome}!" becomes "Olá!". */
export function fillIn(text: string, values: Partial<Record<string, string>>): string {
  return text.replace(new RegExp(`(,? ?)${PLACEHOLDER.source}`, 'g'), (_, before: string, word: string) => {
    const value = values[nameOf(word)];
    return value ? before + value : '';
  });
}
