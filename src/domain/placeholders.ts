/** In a text that a school writes, {nome} stands for a value. It may be spelt in Portuguese, Spanish or English. */
import { foldText } from './text.ts';

const SPELLINGS: Partial<Record<string, string>> = {
  ...{ nome: 'name', nombre: 'name', escola: 'school', escuela: 'school', curso: 'course' },
  ...{ consultor: 'consultant', consultora: 'consultant', asesor: 'consultant', asesora: 'consultant' },
  ...{ preco: 'price', precio: 'price', data: 'date', fecha: 'date', enlace: 'link' },
  ...{ valor: 'amount', monto: 'amount', vencimento: 'deadline', vencimiento: 'deadline', evento: 'event' },
  ...{ meio: 'method', medio: 'method', parcela: 'instalment', cuota: 'instalment' },
};

const PLACEHOLDER = /\{+([^{}]*)\}+/g;
const HALF_PLACEHOLDER = /\{+[^{}\s]*|\w{0,30}\}+/;

function nameOf(typed: string): string {
  const word = foldText(typed).trim();
  return (Object.hasOwn(SPELLINGS, word) && SPELLINGS[word]) || word;
}

/** Each as it was typed, with its English name. One that lacks a brace has no name. */
export function placeholdersIn(text: string): { typed: string; name: string }[] {
  const wholeOrHalf = new RegExp(`${PLACEHOLDER.source}|${HALF_PLACEHOLDER.source}`, 'g');
  return [...text.matchAll(wholeOrHalf)].map(([typed, word = '']) => ({ typed, name: nameOf(word) }));
}

/** A missing value takes the comma before it along, so that "Olá, {nome}!" becomes "Olá!". */
export function fillIn(text: string, values: Partial<Record<string, string>>): string {
  const filled = text.replace(
    new RegExp(`(,? ?)${PLACEHOLDER.source}`, 'g'),
    (_, before: string, word: string) => {
      const value = values[nameOf(word)];
      return value ? before + value : '';
    },
  );
  // Or the comma after it, at the start of a line.
  return filled.replace(/^, *(.)/gmu, (_, next: string) => next.toUpperCase());
}

/** People type their names all in capitals or with none. A member may be named by their address. */
export function firstName(name: string): string {
  const [first = ''] = name.split(/[\s@]/);
  const isOneCase = [first.toLowerCase(), first.toUpperCase()].includes(first);
  return isOneCase ? first.toLowerCase().replace(/^./u, (letter) => letter.toUpperCase()) : first;
}
