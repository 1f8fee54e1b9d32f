import { defineMessages } from '../define.ts';

/** Why drafts were not published, and the words in their differences. */
export const batchMessages = defineMessages({
  'es-mx': {
    changedSince: (name: string) =>
      `“${name}” cambió después de que lo revisaste. Revisa las diferencias de nuevo y confirma.`,
    draftGone: 'Uno de los borradores ya se publicó o se descartó. Revisa la lista de nuevo y confirma.',
    alsoNeeds: (name: string) =>
      `También hace falta publicar “${name}”. Revisa la lista de nuevo y confirma.`,
    pastTime: 'Esa hora ya pasó. Escribe una futura.',
    notTime: 'Escribe el día y la hora así: 25/03/2027 19:00.',
    noSuchCountry: 'La escuela no tiene sitio en ese país.',
    alreadyWritten: 'Ya se publicó. Para deshacerlo, recupera la versión anterior en el historial.',
    blockAdded: 'Bloque nuevo.',
    blockRemoved: 'Se quitó el bloque.',
    blockHidden: 'El bloque queda oculto.',
    blockShown: 'El bloque vuelve a aparecer.',
    blockMoved: (from: number, to: number) => `Pasó de la posición ${from} a la ${to}.`,
    picture: 'Imagen',
    'pt-br': 'Portugués',
    'es-mx': 'Español',
  },
  'pt-br': {
    changedSince: (name) =>
      `“${name}” mudou depois que você conferiu. Veja as diferenças de novo e confirme.`,
    draftGone: 'Um dos rascunhos já foi publicado ou descartado. Confira a lista de novo e confirme.',
    alsoNeeds: (name) => `Também é preciso publicar “${name}”. Confira a lista de novo e confirme.`,
    pastTime: 'Esse horário já passou. Digite um no futuro.',
    notTime: 'Digite o dia e a hora assim: 25/03/2027 19:00.',
    noSuchCountry: 'A escola não tem site nesse país.',
    alreadyWritten: 'Já foi publicado. Para desfazer, recupere a versão anterior no histórico.',
    blockAdded: 'Bloco novo.',
    blockRemoved: 'O bloco foi removido.',
    blockHidden: 'O bloco fica oculto.',
    blockShown: 'O bloco volta a aparecer.',
    blockMoved: (from, to) => `Passou da posição ${from} para a ${to}.`,
    picture: 'Imagem',
    'pt-br': 'Português',
    'es-mx': 'Espanhol',
  },
});
