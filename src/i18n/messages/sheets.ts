import type { Locale } from '#src/domain/countries.ts';
import { defineMessages } from '../define.ts';

/** For the command line. */
const english = {
  tooLarge: (megabytes: number) => `is larger than ${megabytes} MB`,
  tooLargeInside: (megabytes: number) =>
    `holds more than ${megabytes} MB once unzipped: copy the courses into a new file`,
  tooManyCells: (rows: number, columns: number) =>
    `has more than ${rows} rows or ${columns} columns: split it, and delete stray cells`,
  otherFormat: (format: string) => `is a ${format} file: save the sheet as .xlsx or CSV`,
  oldExcel: 'is an old .xls file, or has a password: save it as .xlsx or CSV, with no password',
  damaged: 'is damaged, or is not a spreadsheet: save it again as .xlsx or CSV',
  openQuote: (row: number) => `has a stray or unclosed quotation mark in row ${row}`,
  empty: 'has no courses: it needs a row of headings, and a row for each course',
  noSuchTab: (tab: string) => `has no tab named "${tab}"`,
  outsideCms: 'The courses of this country come from an outside CMS (api.cms), and are changed there.',
  brokenFiles: 'A content file has a mistake.',
  editedMeanwhile: 'Someone has just edited one of these courses.',
  notReady: 'The sheet has cells to correct.',
  noNameColumn: "no column holds the course's name: head it Name, or use --column A=name",
  twoPrices: (other: string) => `column ${other} holds this price too: leave one out with --column`,
  extraCells: 'has more cells than there are headings: put a value with a comma or semicolon in quotes',
  totalRow: 'looks like a total, not a course: delete the row',
  sameCourse: (row: number) => `is the same course as row ${row}`,
  severalCourses: 'is the name of several courses: add a Slug column to tell them apart',
  noColumn: 'the course needs it, and no column holds it',
  garbled: 'has garbled accents: save the sheet as .xlsx or CSV UTF-8',
  brokenFormula: "is a formula's error",
  tooLong: (max: number) => `is longer than ${max} characters`,
  isDate: 'the spreadsheet has turned it into a date: type it again as a number',
  notMonths: 'must be a number of months, such as 3',
  notFileLink: 'must be a link that starts with https://',
  unclear: (typed: string, readings: string[]) => `"${typed}" could be ${readings.join(' or ')}: write which`,
  zeroPrice: (free: string) => `is zero: write ${free} if the course is free`,
  otherCurrency: (typed: string, currency: string) =>
    `"${typed}" is not in ${currency}, and prices are never converted`,
  needsPrice: (currency: string) => `needs an amount in ${currency}, or the word Free`,
  free: 'Free',
  comingSoon: 'Coming soon',
};

export const sheetMessages = defineMessages<typeof english>({
  'es-mx': {
    tooLarge: (megabytes) => `El archivo pesa más de ${megabytes} MB. Divídelo en partes más pequeñas.`,
    tooLargeInside: (megabytes) =>
      `Al descomprimirlo, el archivo pasa de ${megabytes} MB. Copia los cursos a un archivo nuevo.`,
    tooManyCells: (rows, columns) =>
      `La hoja tiene más de ${rows} filas o de ${columns} columnas. Divídela y borra las celdas sueltas.`,
    otherFormat: (format) => `Es un archivo ${format}. Guarda la hoja como .xlsx o CSV.`,
    oldExcel: 'Es un archivo .xls antiguo o tiene contraseña. Guárdalo como .xlsx o CSV, sin contraseña.',
    damaged: 'El archivo está dañado o no es una hoja de cálculo. Guárdalo de nuevo como .xlsx o CSV.',
    openQuote: (row) => `Hay comillas de más o sin cerrar en la fila ${row}.`,
    empty: 'La hoja no tiene cursos. Necesita una fila de encabezados y una fila por curso.',
    noSuchTab: (tab) => `El archivo no tiene la pestaña "${tab}".`,
    outsideCms: 'Los cursos de este país vienen de otro sistema de contenido y se editan allá.',
    brokenFiles: 'Un archivo de contenido tiene un error. La pantalla Publicación dice cuál.',
    editedMeanwhile: 'Alguien acaba de editar uno de estos cursos, y no se importó nada. Inténtalo de nuevo.',
    notReady: 'Hay celdas por corregir. Revisa la hoja de nuevo.',
    noNameColumn: 'Indica en «Columnas» cuál tiene el nombre del curso.',
    twoPrices: (other) => `La columna ${other} también tiene este precio. Elige en «Columnas» cuál usar.`,
    extraCells: 'La fila tiene más celdas que encabezados. Quizá una coma partió un valor en dos.',
    totalRow: 'Parece una fila de totales, no un curso.',
    sameCourse: (row) => `Es el mismo curso de la fila ${row}.`,
    severalCourses:
      'Varios cursos tienen este nombre. Agrega la columna «Dirección de la página» para distinguirlos.',
    noColumn: 'El curso necesita este dato y ninguna columna lo tiene.',
    garbled: 'Los acentos llegaron dañados. Guarda la hoja como .xlsx o CSV UTF-8.',
    brokenFormula: 'La fórmula de esta celda dio error.',
    tooLong: (max) => `Usa como máximo ${max} caracteres.`,
    isDate: 'La hoja convirtió este valor en una fecha. Escríbelo como número.',
    notMonths: 'Escribe la duración en meses, como 3.',
    notFileLink: 'Escribe un enlace que empiece con https://, o sube el archivo después, en el curso.',
    unclear: (typed, readings) => `¿"${typed}" es ${readings.join(' o ')}?`,
    zeroPrice: () => 'El precio es cero. ¿El curso es gratis?',
    otherCurrency: (typed, currency) => `"${typed}" no está en ${currency}, y los precios no se convierten.`,
    needsPrice: (currency) => `Escribe un precio en ${currency} o la palabra Gratis.`,
    free: 'Gratis',
    comingSoon: 'Próximamente',
  },
  'pt-br': {
    tooLarge: (megabytes) => `O arquivo tem mais de ${megabytes} MB. Divida-o em partes menores.`,
    tooLargeInside: (megabytes) =>
      `Descompactado, o arquivo passa de ${megabytes} MB. Copie os cursos para um arquivo novo.`,
    tooManyCells: (rows, columns) =>
      `A planilha tem mais de ${rows} linhas ou de ${columns} colunas. Divida-a e apague as células soltas.`,
    otherFormat: (format) => `Este é um arquivo ${format}. Salve a planilha como .xlsx ou CSV.`,
    oldExcel: 'Este é um arquivo .xls antigo ou tem senha. Salve-o como .xlsx ou CSV, sem senha.',
    damaged: 'O arquivo está corrompido ou não é uma planilha. Salve-o de novo como .xlsx ou CSV.',
    openQuote: (row) => `Há aspas sobrando ou sem fechar na linha ${row}.`,
    empty: 'A planilha não tem cursos. Ela precisa de uma linha de títulos e de uma linha por curso.',
    noSuchTab: (tab) => `O arquivo não tem a aba "${tab}".`,
    outsideCms: 'Os cursos deste país vêm de outro sistema de conteúdo e são editados lá.',
    brokenFiles: 'Um arquivo de conteúdo tem um erro. A tela Publicação diz qual.',
    editedMeanwhile: 'Alguém acabou de editar um destes cursos, e nada foi importado. Tente de novo.',
    notReady: 'Há células para corrigir. Confira a planilha de novo.',
    noNameColumn: 'Indique em “Colunas” qual delas tem o nome do curso.',
    twoPrices: (other) => `A coluna ${other} também tem este preço. Escolha em “Colunas” qual usar.`,
    extraCells: 'A linha tem mais células do que títulos. Talvez uma vírgula tenha partido um valor em dois.',
    totalRow: 'Parece uma linha de totais, e não um curso.',
    sameCourse: (row) => `É o mesmo curso da linha ${row}.`,
    severalCourses: 'Vários cursos têm este nome. Inclua a coluna “Endereço da página” para diferenciá-los.',
    noColumn: 'O curso precisa deste dado, e nenhuma coluna o traz.',
    garbled: 'Os acentos vieram trocados. Salve a planilha como .xlsx ou CSV UTF-8.',
    brokenFormula: 'A fórmula desta célula deu erro.',
    tooLong: (max) => `Use no máximo ${max} caracteres.`,
    isDate: 'A planilha transformou este valor em data. Digite-o como número.',
    notMonths: 'Digite a duração em meses, como 3.',
    notFileLink: 'Digite um link que comece com https://, ou envie o arquivo depois, no curso.',
    unclear: (typed, readings) => `"${typed}" é ${readings.join(' ou ')}?`,
    zeroPrice: () => 'O preço é zero. O curso é gratuito?',
    otherCurrency: (typed, currency) =>
      `"${typed}" não está em ${currency}, e os preços não são convertidos.`,
    needsPrice: (currency) => `Digite um preço em ${currency} ou a palavra Grátis.`,
    free: 'Grátis',
    comingSoon: 'Em breve',
  },
});

/** In English, unless they are for staff. */
export function sheetWords(locale?: Locale): typeof english {
  return locale ? sheetMessages(locale) : english;
}

/** What an exported sheet says, in its country's language. */
export const sheetTerms = defineMessages({
  'es-mx': {
    courses: 'Cursos',
    yes: 'Sí',
    no: 'No',
    months: 'meses',
    course: 'Curso',
    profession: 'Profesión',
    anyDirection: 'General',
    exampleName: 'Repostería básica',
    exampleDirection: 'Repostería',
    exampleSummary: 'Pasteles, tartas y postres, desde cero.',
    exampleTeachers: 'Ana López; Luis Pérez',
  },
  'pt-br': {
    courses: 'Cursos',
    yes: 'Sim',
    no: 'Não',
    months: 'meses',
    course: 'Curso',
    profession: 'Profissão',
    anyDirection: 'Geral',
    exampleName: 'Bolos caseiros',
    exampleDirection: 'Confeitaria',
    exampleSummary: 'Massas, recheios e coberturas, desde o começo.',
    exampleTeachers: 'Ana Lima; Bruno Reis',
  },
});
