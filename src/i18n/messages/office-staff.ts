import { defineMessages } from '../define.ts';

/** The screen of the school's staff. */
export const officeStaffMessages = defineMessages({
  'es-mx': {
    aboutStaff:
      'Los editores publican, los asesores atienden a sus contactos, los gerentes dirigen ventas y eventos, y los administradores tienen acceso a todo.',
    role: 'Rol',
    invite: 'Invitar',
    alreadyMember: 'Este e-mail ya es de alguien del equipo.',
    sendLink:
      'Envía este enlace a la persona para que elija su contraseña. Sirve una sola vez y vence en tres días.',
    active: 'Activo',
    invited: 'Invitado',
    changeRole: 'Cambiar rol',
    remove: 'Quitar',
    linkExpired: 'Invitación sin enlace vigente',
    newLink: 'Nuevo enlace',
    losesAccess: 'Pierde el acceso de inmediato, también en las pestañas que tenga abiertas.',
    staysInAudit: 'Lo que hizo sigue en la auditoría, y sus ventas conservan su nombre.',
    peopleFreed: (count: string) =>
      `Sus contactos (${count}) quedan sin asesor, con sus notas y siguientes pasos. Para dárselos a alguien, transfiérelos antes en Asesores.`,
    peopleKept: (count: string) =>
      `Conserva sus contactos (${count}). Solo los asesores reciben leads nuevos.`,
    linksEnd: (emails: string) =>
      `Tendrás que crear un enlace nuevo para ${emails}: el actual deja de servir, porque esta persona pudo guardarlo.`,
    aboutNewLink: 'Con el enlace, la persona elige su contraseña.',
    oldLinkEnds: 'Su enlace anterior deja de servir.',
    passwordLasts:
      'Su contraseña actual sirve hasta que use el enlace. Entonces se cierran sus otras sesiones.',
  },
  'pt-br': {
    aboutStaff:
      'Editores publicam, consultores atendem seus contatos, gerentes cuidam de vendas e eventos, e administradores têm acesso a tudo.',
    role: 'Função',
    invite: 'Convidar',
    alreadyMember: 'Este e-mail já é de alguém da equipe.',
    sendLink:
      'Envie este link para a pessoa escolher a senha. Ele funciona uma única vez e expira em três dias.',
    active: 'Ativo',
    invited: 'Convidado',
    changeRole: 'Mudar função',
    remove: 'Remover',
    linkExpired: 'Convite sem link válido',
    newLink: 'Novo link',
    losesAccess: 'Perde o acesso na hora, inclusive nas abas que estiverem abertas.',
    staysInAudit: 'O que fez continua na auditoria, e suas vendas mantêm o seu nome.',
    peopleFreed: (count) =>
      `Seus contatos (${count}) ficam sem consultor, com as anotações e os próximos passos. Para passá-los a alguém, transfira-os antes em Consultores.`,
    peopleKept: (count) => `Continua com seus contatos (${count}). Só consultores recebem novos leads.`,
    linksEnd: (emails) =>
      `Você terá de criar um novo link para ${emails}: o atual deixa de funcionar, pois esta pessoa pode tê-lo guardado.`,
    aboutNewLink: 'Com o link, a pessoa escolhe a senha.',
    oldLinkEnds: 'O link anterior deixa de funcionar.',
    passwordLasts: 'A senha atual vale até o link ser usado. Então as outras sessões são encerradas.',
  },
});

/** What follows from being given each role. */
export const roleConsequences = defineMessages({
  'es-mx': {
    editor: 'Solo podrá publicar el sitio, desde ahora mismo.',
    consultant: 'Solo verá a sus contactos y a los que no tienen asesor, desde ahora mismo.',
    manager: 'Podrá atender leads, ventas, reembolsos y eventos desde ahora mismo, pero no publicar.',
    administrator: 'Podrá hacer todo desde ahora mismo, incluso borrar datos y quitarte del equipo.',
  },
  'pt-br': {
    editor: 'Só poderá publicar o site, a partir de agora.',
    consultant: 'Só verá os próprios contatos e os que estão sem consultor, a partir de agora.',
    manager: 'Poderá cuidar de leads, vendas, reembolsos e eventos a partir de agora, mas não publicar.',
    administrator: 'Poderá fazer tudo a partir de agora, inclusive apagar dados e remover você da equipe.',
  },
});

export const staffRefusals = defineMessages({
  'es-mx': {
    spentLink: 'Este enlace ya se usó, venció o fue reemplazado. Pide uno nuevo a un administrador.',
    notYourself: 'No puedes cambiar tu propio rol ni quitarte del equipo. Pídelo a otro administrador.',
    lastAdministrator: 'Es el único administrador. Antes, dale ese rol a otra persona.',
  },
  'pt-br': {
    spentLink: 'Este link já foi usado, expirou ou foi substituído. Peça um novo a um administrador.',
    notYourself: 'Você não pode mudar a própria função nem sair da equipe. Peça a outro administrador.',
    lastAdministrator: 'É o único administrador. Antes, dê essa função a outra pessoa.',
  },
});
