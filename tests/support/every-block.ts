import { stringify } from 'yaml';

const LONG =
  'Uma formação completa para quem quer mudar de carreira sem largar o emprego, com acompanhamento pedagógico';
const UNBROKEN = 'https://example.com/um-endereco-muito-comprido/que_nao_tem_onde_quebrar_de_jeito_nenhum';

/** A page of every type of block. With no `image`, it has no pictures of its own and its texts are long. */
export function everyBlock(slug, background, image) {
  const title = (short) => (image ? short : `${short}: ${LONG.toLowerCase()}`);
  const text = image ? 'Aprenda com projetos reais, no seu ritmo.' : `${LONG}. ${LONG}. ${UNBROKEN}`;
  const words = (short) => ({ title: title(short), text });
  const points = [title('Aulas gravadas'), 'Certificado'];
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
  const button = { label: image ? 'Ver os cursos' : LONG.slice(0, 56), link: '/cursos' };
  const drawing = image && '../images/spots/charts.svg';
  const figures = many(image ? 4 : 3, (number) => ({ figure: `${number * 23}%`, text: title('concluem') }));

  const coloured = [
    {
      type: 'hero',
      ...words('Sua nova carreira começa aqui'),
      label: title('Turma de março'),
      image,
      points,
      secondButton: button,
    },
    { type: 'hero', ...words('Foto ao fundo'), image, layout: 'cover' },
    { type: 'hero', ...words('Busca'), image: drawing, layout: 'left', search: true },
    {
      type: 'richText',
      title: title('Texto'),
      text: `${text}\n\n## Parte\n\n- Um [link](/pt-br/cursos)\n- Um \`código\``,
      layout: 'beside',
    },
    { type: 'picture', ...words('Imagem com texto'), label: 'Método', image, points, button, side: 'right' },
    {
      type: 'features',
      ...words('Benefícios'),
      items: many(3, () => ({ ...words('Mentoria'), label: 'Ao vivo', image, points, note: '2 horas' })),
    },
    { type: 'features', look: 'tinted', items: many(4, () => ({ ...words('Projetos'), image: drawing })) },
    {
      type: 'features',
      ...words('Princípios'),
      look: 'columns',
      beside: true,
      items: many(2, () => words('Prática')),
    },
    { type: 'figures', items: figures },
    { type: 'figures', ...words('Resultados'), look: 'bars', items: figures },
    {
      type: 'steps',
      ...words('Passos'),
      items: many(4, (week) => ({ ...words('Escolha *bem*'), label: `Semana ${week}` })),
    },
    { type: 'steps', course: 108 },
    ...(image ? ['grid', 'pinned'] : []).map((look, index) => ({
      type: 'gallery',
      title: 'Galeria',
      look,
      items: many(3 + index, (number) => ({
        image: number === 2 ? drawing : image,
        caption: 'Trabalho de aluno',
      })),
    })),
    { type: 'video', ...words('Vídeo'), video: '../videos/aline-pt.mp4', image },
    { type: 'testimonials' },
    { type: 'testimonials', items: [{ text, name: 'Ana Lima', role: title('Analista'), photo: image }] },
    {
      type: 'teachers',
      ...(image ? { featured: true } : { ...words('Professores'), teachers: [1], course: 108 }),
    },
    {
      type: 'logos',
      title: title('Empresas'),
      beside: true,
      items: many(6, () => ({
        name: image ? 'Ceiba Labs' : LONG.slice(0, 40),
        logo: image && '../images/partners/ceiba.svg',
      })),
    },
    {
      type: 'jobBoard',
      ...Object.fromEntries(
        ['board', 'withoutBoard'].map((name) => [name, { ...words('Vagas'), action: button.label }]),
      ),
    },
    { type: 'faq', items: many(2, () => words('Posso parcelar?')) },
    { type: 'courses', direction: 2, limit: 3 },
    { type: 'offer', course: 108, sale: 1, ...(!image && words('Oferta')) },
    { type: 'countdown', ...words('Últimos dias'), sale: 1, button },
    { type: 'event', event: 2, ...(!image && words('Maratona')) },
    { type: 'form', ...(!image && { ...words('Fale conosco'), points }), image },
  ];
  const others = ['directions', 'latest', 'guarantee', 'school', 'payments'].map((type) => ({ type }));
  const blocks = [
    ...coloured.map((block) => ({ ...block, background })),
    ...(background === 'plain' ? others : []),
  ];
  return stringify({ slug, title: 'Blocos', blocks }, { aliasDuplicateObjects: false });
}
