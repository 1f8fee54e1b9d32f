import { defineMessages } from '../define.ts';

export const richTextMessages = defineMessages({
  'es-mx': {
    toolbar: (field: string) => `Formato: ${field}`,
    heading: 'Título',
    subheading: 'Subtítulo',
    bold: 'Negrita',
    italic: 'Cursiva',
    strike: 'Tachado',
    bulletList: 'Lista con viñetas',
    orderedList: 'Lista numerada',
    blockquote: 'Cita',
    link: 'Enlace',
    picture: 'Imagen',
    video: 'Video',
    table: 'Tabla',
    addRow: 'Agregar fila',
    addColumn: 'Agregar columna',
    deleteRow: 'Quitar fila',
    deleteColumn: 'Quitar columna',
    deleteTable: 'Quitar tabla',
    address: 'Dirección o e-mail',
    notAddress: 'Escribe una dirección como escuela.com o /cursos, o un e-mail.',
    apply: 'Aplicar',
    unlink: 'Quitar el enlace',
    kept: 'Fragmento con formato especial: se conserva tal cual, y aquí no se puede editar.',
    pastedPicture: 'imagen pegada',
    lostPictures: (count: number) =>
      count === 1
        ? 'Una imagen no vino con el texto. Guárdala en tu computadora y agrégala con el botón Imagen.'
        : `${count} imágenes no vinieron con el texto. Guárdalas en tu computadora y agrégalas con el botón Imagen.`,
  },
  'pt-br': {
    toolbar: (field) => `Formatação: ${field}`,
    heading: 'Título',
    subheading: 'Subtítulo',
    bold: 'Negrito',
    italic: 'Itálico',
    strike: 'Tachado',
    bulletList: 'Lista com marcadores',
    orderedList: 'Lista numerada',
    blockquote: 'Citação',
    link: 'Link',
    picture: 'Imagem',
    video: 'Vídeo',
    table: 'Tabela',
    addRow: 'Adicionar linha',
    addColumn: 'Adicionar coluna',
    deleteRow: 'Remover linha',
    deleteColumn: 'Remover coluna',
    deleteTable: 'Remover tabela',
    address: 'Endereço ou e-mail',
    notAddress: 'Digite um endereço como escola.com.br ou /cursos, ou um e-mail.',
    apply: 'Aplicar',
    unlink: 'Remover o link',
    kept: 'Trecho com formatação especial: fica como está, e não pode ser editado aqui.',
    pastedPicture: 'imagem colada',
    lostPictures: (count) =>
      count === 1
        ? 'Uma imagem não veio com o texto. Salve-a no computador e adicione pelo botão Imagem.'
        : `${count} imagens não vieram com o texto. Salve-as no computador e adicione pelo botão Imagem.`,
  },
});
