import { items } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { group } from '#src/content/fields/groups.ts';
import { sharedText } from '#src/content/fields/plain.ts';
import { background, beside, heading, image } from '../fields.ts';

const company = group({
  name: field(sharedText, {
    en: 'It stands beside a square logo, and describes a wide one.',
    pt: ['Nome', 'Aparece ao lado de um logo quadrado.'],
    es: ['Nombre', 'Aparece junto a un logo cuadrado.'],
  }),
  logo: field(image, {
    en: 'It is shown whole, on white.',
    pt: ['Logo', 'Aparece inteiro, sobre fundo branco.'],
    es: ['Logo', 'Aparece completo, sobre fondo blanco.'],
  }),
});

export const logos = blockType({
  en: 'Partners, clients or awards.',
  pt: ['Logos', 'Empresas parceiras, clientes ou prêmios.'],
  es: ['Logos', 'Empresas aliadas, clientes o premios.'],
  fields: { ...heading, items: items(company), beside, background: background() },
});
