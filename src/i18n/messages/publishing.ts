import { defineMessages } from '../define.ts';

/** Why a publish was refused or failed, for the editor who asked for it. */
export const publishingMessages = defineMessages({
  'es-mx': {
    content: 'No se pudo leer el contenido. Corrige lo siguiente y vuelve a publicar.',
    unwritable:
      'El servidor no puede guardar el contenido de la escuela. Tus borradores están a salvo. Envía este detalle a quien lo administra.',
    clash: 'Dos personas cambiaron este campo. Elige qué versión queda.',
    overtaken:
      'Alguien lo cambió después de que se pidió esta publicación. Revisa el borrador y vuelve a publicar.',
    refersToNothing: 'Usa algo que se eliminó o que todavía no se publica.',
    deletedEntry: '(eliminado)',
    build: 'No se pudieron generar las páginas. Envía este detalle a quien administra el servidor.',
    deploy:
      'La versión ya está activa en el servidor, pero no llegó a la CDN. Vuelve a publicar para intentarlo otra vez.',
    warning: 'Una parte del contenido no se actualizó.',
    interrupted: 'La publicación se interrumpió antes de terminar. Vuelve a publicar.',
    cancelled: 'La publicación se canceló porque alguien restauró otra versión.',
    timeLimit: (seconds: number) =>
      `La publicación se detuvo al superar el límite de ${seconds} s. Revisa que el CMS responda y vuelve a publicar.`,
    shrunk: (from: number, to: number) =>
      `El catálogo pasaría de ${from} cursos a ${to}, menos de la mitad. Si es lo que quieres, confírmalo al publicar.`,
    brokenLink: (place: string, link: string) =>
      `${place} hay un enlace a ${link}, que no existe en el sitio.`,
    onPage: (path: string) => `En la página ${path}`,
    inField: (item: string, field: string) => `${item}, en el campo “${field}”,`,
    bodyField: 'texto',
    inCourse: (name: string) => `En el curso “${name}”`,
    inPost: (name: string) => `En el artículo “${name}”`,
    inDirection: (name: string) => `En el área “${name}”`,
    inSale: (name: string) => `En la promoción “${name}”`,
    inEvent: (name: string) => `En el evento “${name}”`,
    inCopy: (name: string) => `En los textos de “${name}”`,
    inSettings: 'En la configuración',
    inItem: (name: string) => `En “${name}”`,
  },
  'pt-br': {
    content: 'Não foi possível ler o conteúdo. Corrija o que está abaixo e publique de novo.',
    unwritable:
      'O servidor não consegue gravar o conteúdo da escola. Seus rascunhos estão guardados. Envie este detalhe a quem o administra.',
    clash: 'Duas pessoas mudaram este campo. Escolha qual versão fica.',
    overtaken:
      'Alguém mudou isto depois que esta publicação foi pedida. Confira o rascunho e publique de novo.',
    refersToNothing: 'Usa algo que foi excluído ou que ainda não foi publicado.',
    deletedEntry: '(excluído)',
    build: 'Não foi possível gerar as páginas. Envie este detalhe a quem administra o servidor.',
    deploy:
      'A versão já está ativa no servidor, mas não chegou à CDN. Publique de novo para tentar outra vez.',
    warning: 'Uma parte do conteúdo não foi atualizada.',
    interrupted: 'A publicação foi interrompida antes de terminar. Publique de novo.',
    cancelled: 'A publicação foi cancelada porque alguém restaurou outra versão.',
    timeLimit: (seconds) =>
      `A publicação parou ao passar do limite de ${seconds} s. Confira se o CMS responde e publique de novo.`,
    shrunk: (from, to) =>
      `O catálogo passaria de ${from} cursos para ${to}, menos da metade. Se for isso mesmo, confirme ao publicar.`,
    brokenLink: (place, link) => `${place} há um link para ${link}, que não existe no site.`,
    onPage: (path) => `Na página ${path}`,
    inField: (item, field) => `${item}, no campo “${field}”,`,
    bodyField: 'texto',
    inCourse: (name) => `No curso “${name}”`,
    inPost: (name) => `No artigo “${name}”`,
    inDirection: (name) => `Na área “${name}”`,
    inSale: (name) => `Na promoção “${name}”`,
    inEvent: (name) => `No evento “${name}”`,
    inCopy: (name) => `Nos textos de “${name}”`,
    inSettings: 'Nas configurações',
    inItem: (name) => `Em “${name}”`,
  },
});
