import { defineMessages } from '../define.ts';

/** The administrators' screens: staff, the audit log and personal data. */
export const officeStaffMessages = defineMessages({
  'es-mx': {
    aboutStaff:
      'Los editores publican, los gerentes atienden ventas y eventos, y los administradores tienen acceso a todo.',
    role: 'Rol',
    invite: 'Invitar',
    alreadyMember: 'Este e-mail ya es de alguien del equipo.',
    sendLink:
      'Envía este enlace a la persona para que elija su contraseña. Sirve una sola vez y vence en tres días.',
    active: 'Activo',
    invited: 'Invitado',
    changeRole: 'Cambiar rol',
    remove: 'Quitar',
    aboutRemove: (email: string) =>
      `${email} pierde el acceso de inmediato. Lo que hizo sigue en la auditoría.`,
    newLink: 'Nueva contraseña',
    aboutNewLink: (email: string) =>
      `Crea un enlace para que ${email} elija otra contraseña. Los enlaces anteriores dejan de servir.`,
    aboutAudit: 'Cada acceso, cambio y exportación del equipo, en todos los países.',
    auditHint: 'Un e-mail o un ID completo',
    action: 'Acción',
    actor: 'Quién',
    done: 'Hecho',
    refused: (status: number) => `No se hizo (${status})`,
    unfinished: 'Sin respuesta',
    aboutPeople: 'Entrega o borra lo que la escuela guarda de una persona, en todos los países.',
    nothingHeld: (email: string) => `No hay datos guardados de ${email}.`,
    downloadData: 'Descargar los datos',
    partlyPaid: 'Tiene un pedido pagado en parte. Cancélalo o espera su último pago.',
    erase: 'Borrar los datos',
    aboutErase: (email: string) =>
      `Se borran todos los datos de ${email}, incluida su cuenta de estudiante. Los pedidos y pagos quedan para la contabilidad, sin sus datos, y los que no se pagaron se cancelan. No se puede deshacer.`,
  },
  'pt-br': {
    aboutStaff:
      'Editores publicam, gerentes cuidam de vendas e eventos, e administradores têm acesso a tudo.',
    role: 'Função',
    invite: 'Convidar',
    alreadyMember: 'Este e-mail já é de alguém da equipe.',
    sendLink:
      'Envie este link para a pessoa escolher a senha. Ele funciona uma única vez e expira em três dias.',
    active: 'Ativo',
    invited: 'Convidado',
    changeRole: 'Mudar função',
    remove: 'Remover',
    aboutRemove: (email) => `${email} perde o acesso na hora. O que fez continua na auditoria.`,
    newLink: 'Nova senha',
    aboutNewLink: (email) =>
      `Cria um link para ${email} escolher outra senha. Os links anteriores deixam de funcionar.`,
    aboutAudit: 'Cada acesso, alteração e exportação da equipe, em todos os países.',
    auditHint: 'Um e-mail ou um ID completo',
    action: 'Ação',
    actor: 'Quem',
    done: 'Feito',
    refused: (status) => `Não foi feito (${status})`,
    unfinished: 'Sem resposta',
    aboutPeople: 'Entregue ou apague o que a escola guarda de uma pessoa, em todos os países.',
    nothingHeld: (email) => `Não há dados guardados de ${email}.`,
    downloadData: 'Baixar os dados',
    partlyPaid: 'Há um pedido pago em parte. Cancele-o ou aguarde o último pagamento.',
    erase: 'Apagar os dados',
    aboutErase: (email) =>
      `Todos os dados de ${email} serão apagados, inclusive a conta de estudante. Pedidos e pagamentos ficam para a contabilidade, sem os dados da pessoa, e os não pagos são cancelados. Não é possível desfazer.`,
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

/** The keys are those of a person's export. */
export const recordKinds = defineMessages({
  'es-mx': {
    leads: 'Leads',
    accounts: 'Cuenta de estudiante',
    orders: 'Pedidos',
    prizes: 'Premios de la ruleta',
    registrations: 'Inscripciones a eventos',
    feedback: 'Opiniones',
    chatMessages: 'Mensajes de chat',
    unsentMessages: 'Mensajes sin entregar',
    keptMail: 'Correos guardados',
  },
  'pt-br': {
    leads: 'Leads',
    accounts: 'Conta de estudante',
    orders: 'Pedidos',
    prizes: 'Prêmios da roleta',
    registrations: 'Inscrições em eventos',
    feedback: 'Opiniões',
    chatMessages: 'Mensagens de chat',
    unsentMessages: 'Mensagens não entregues',
    keptMail: 'E-mails guardados',
  },
});
