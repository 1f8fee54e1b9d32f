/** A typeface's CSS. Until its file arrives, a font of the device stands in, scaled to take the same room. */

/** One font file, with its measures in ems. */
export interface Face {
  file: string;
  /** It has every weight, and needs no second file for bold. */
  isVariable: boolean;
  /** Of `SAMPLE`. */
  width: number;
  boldWidth: number;
  ascent: number;
  descent: number;
}

export const SAMPLE =
  'Aprenda uma nova profissão com projetos reais. Estudia en línea, a tu ritmo, y paga en 12 meses.';

/** Android has only Roboto. Liberation Sans, on Linux, has the measures of Arial. */
const STAND_INS = [
  {
    family: 'as-arial',
    regular: { names: ['Arial', 'Liberation Sans'], width: 43.524 },
    bold: { names: ['Arial Bold', 'Liberation Sans Bold'], width: 46.459 },
  },
  {
    family: 'as-roboto',
    regular: { names: ['Roboto'], width: 43.162 },
    bold: { names: ['Roboto Bold', 'Roboto'], width: 43.723 },
  },
];

export const FALLBACKS = [...STAND_INS.map(({ family }) => family), 'sans-serif'].join();

const [REGULAR, BOLD, EVERY_WEIGHT] = ['400 500', '600 800', '400 800'];
const percent = (ratio: number): string => `${(100 * ratio).toFixed(1)}%`;

function rule(family: string, source: string, weight: string, more: string): string {
  return `@font-face{font-family:${family};src:${source};font-weight:${weight};${more}}`;
}

/** `bold` is the second file of a typeface that is not variable. Without one, the browser thickens the letters. */
export function fontFaces(family: string, folder: string, regular: Face, bold?: Face): string {
  const own = ({ file }: Face, weight: string): string =>
    rule(family, `url(${folder}${file})`, weight, 'font-display:swap');
  const standIn = (
    name: string,
    local: { names: string[]; width: number },
    weight: string,
    width: number,
  ): string => {
    const scale = width / local.width;
    const measures = [
      `size-adjust:${percent(scale)}`,
      `ascent-override:${percent(regular.ascent / scale)}`,
      `descent-override:${percent(regular.descent / scale)}`,
    ];
    return rule(name, local.names.map((each) => `local(${each})`).join(), weight, measures.join(';'));
  };
  return [
    own(regular, regular.isVariable && !bold ? EVERY_WEIGHT : REGULAR),
    bold ? own(bold, BOLD) : '',
    ...STAND_INS.flatMap((each) => [
      standIn(each.family, each.regular, REGULAR, regular.width),
      standIn(each.family, each.bold, BOLD, (bold ?? regular).boldWidth),
    ]),
  ].join('');
}
