/** What staff call all in a snapshot that no collection declares with a label of its own. */
import type { Locale } from '#src/domain/countries.ts';

type Names = Record<string, [spanish: string, portuguese: string]>;

const PARTS: Names = {
  courses: ['Cursos', 'Cursos'],
  posts: ['Artículos', 'Artigos'],
  directions: ['Áreas', 'Áreas'],
  topics: ['Temas', 'Temas'],
  testimonials: ['Testimonios', 'Depoimentos'],
  brandings: ['Franja del catálogo', 'Faixa do catálogo'],
  sales: ['Promociones', 'Promoções'],
  banners: ['Banners', 'Banners'],
  events: ['Eventos', 'Eventos'],
  pages: ['Páginas', 'Páginas'],
  variants: ['Variantes', 'Variações'],
  menus: ['Menús', 'Menus'],
  redirects: ['Redirecciones', 'Redirecionamentos'],
  documents: ['Documentos', 'Documentos'],
  copy: ['Textos de las páginas', 'Textos das páginas'],
  settings: ['Configuración', 'Configurações'],
  order: ['Orden', 'Ordem'],
};

/** What the snapshot works out from the fields. */
const DERIVED: Names = {
  name: ['Nombre', 'Nome'],
  slug: ['Dirección de la página', 'Endereço da página'],
  key: ['Nombre interno', 'Nome interno'],
  formerSlug: ['Dirección anterior', 'Endereço anterior'],
  heading: ['Encabezado', 'Cabeçalho'],
  readingMinutes: ['Minutos de lectura', 'Minutos de leitura'],
  link: ['Enlace', 'Link'],
  flags: ['Etiquetas', 'Selos'],
  comingSoon: ['Próximamente', 'Em breve'],
  shareCard: ['Imagen para compartir', 'Imagem de compartilhamento'],
  isCutOut: ['Fondo transparente', 'Fundo transparente'],
  alt: ['Descripción', 'Descrição'],
  focus: ['Punto de enfoque', 'Ponto de foco'],
  x: ['Horizontal', 'Horizontal'],
  y: ['Vertical', 'Vertical'],
  bundledFace: ['Archivo de la tipografía', 'Arquivo da fonte'],
  icon: ['Ícono del navegador', 'Ícone do navegador'],
  needs: ['Fondo que necesita', 'Fundo de que precisa'],
  file: ['Archivo', 'Arquivo'],
  page: ['Página', 'Página'],
  courseId: ['Curso', 'Curso'],
  courseIds: ['Cursos', 'Cursos'],
  amount: ['Monto', 'Valor'],
  listAmount: ['Precio de lista', 'Preço cheio'],
  discountPercent: ['Descuento (%)', 'Desconto (%)'],
  end: ['Fin', 'Fim'],
  now: ['Ahora', 'Agora'],
  total: ['Total', 'Total'],
  speakerIds: ['Ponentes', 'Palestrantes'],
  saleSlug: ['Promoción', 'Promoção'],
  recommended: ['Recomendados', 'Recomendados'],
  eventSlugs: ['Eventos', 'Eventos'],
  forEvent: ['De un evento', 'De um evento'],
};

const VALUES: Names = {
  course: ['Curso', 'Curso'],
  profession: ['Profesión', 'Profissão'],
  free: ['Gratis', 'Grátis'],
  topSale: ['Más vendido', 'Mais vendido'],
  jobGuarantee: ['Garantía de empleo', 'Garantia de emprego'],
  soldOut: ['Agotado', 'Esgotado'],
  old: ['Clásico', 'Clássico'],
  new: ['Nuevo', 'Novo'],
  twoForOne: ['Todos los cursos', 'Todos os cursos'],
  twoForOneWithoutProfessions: ['Sin profesiones', 'Sem profissões'],
  shoppingDisabled: ['Solo con asesor', 'Só com consultor'],
  companyCatalog: ['Catálogo de empresa', 'Catálogo de empresa'],
  partner: ['De un aliado', 'De parceiro'],
  webinar: ['Webinar', 'Webinar'],
  marathon: ['Maratón', 'Maratona'],
  workshop: ['Taller', 'Workshop'],
  discussion: ['Debate', 'Debate'],
  demonstration: ['Demostración', 'Demonstração'],
  success_case: ['Caso de éxito', 'Caso de sucesso'],
  masterclass: ['Clase magistral', 'Masterclass'],
  immersion: ['Inmersión', 'Imersão'],
  event: ['Evento', 'Evento'],
  sandbox: ['De prueba', 'De teste'],
  mercadoPago: ['Mercado Pago', 'Mercado Pago'],
};

const FIELD_NAMES: Names = {
  ...PARTS,
  ...DERIVED,
  ...VALUES,
};

/** A key that the school made up, such as one of `sourceIds`, is its own name. */
export function fieldName(key: string, locale: Locale): string {
  return FIELD_NAMES[key]?.[locale === 'pt-br' ? 1 : 0] ?? key;
}
