import { defineMessages } from '../define.ts';

export const officeFollowUpMessages = defineMessages({
  'es-mx': {
    about:
      'Correos que salen solos para recuperar ventas y recordar pagos. Lo que activas y escribes aquí vale para todos los países.',
    rules: (from: number, until: number) =>
      `Cada uno sale una sola vez, entre las ${from}:00 y las ${until}:00 del país, y nunca a quien ya pagó. Activar uno no envía nada por lo que ya pasó.`,
    selling: 'Para vender',
    sellingRules: (count: number) =>
      `Solo para quien aceptó en el formulario. Incluyen un enlace de baja, y nadie recibe más de uno al día ni más de ${count} por semana.`,
    collecting: 'Para cobrar',
    collectingRules:
      'Son avisos sobre un pago, así que también llegan a quien se dio de baja de las ofertas.',
    abandonedWhen: (hours: number) =>
      `${hours} horas después de que alguien llena sus datos de compra y no paga. El enlace recupera su carrito.`,
    slipWhen: () =>
      'Un día antes de que venza una ficha de OXXO, un boleto o un Pix, o a la mitad del plazo si es corto.',
    dueWhen: (hours: number) =>
      `${hours / 24} días antes del vencimiento de cada mensualidad de un pago diferido.`,
    lateWhen: (hours: number) =>
      `${hours / 24} días después del vencimiento, si la mensualidad sigue sin pagarse.`,
    cameWhen: (hours: number) =>
      `${hours} hora después de que termina el webinar, a quien asistió y aún no compra.`,
    missedWhen: (hours: number) =>
      `${hours} horas después de que termina el webinar, con la grabación si ya la publicaste.`,
    outsideBilling:
      'Este país cobra con un servicio externo, así que aquí solo salen los correos de los webinars.',
    on: 'Activo',
    off: 'Apagado',
    sent: 'Enviados',
    orders: 'Pedidos pagados',
    revenue: 'Recuperado',
    period: (days: number, window: number) =>
      `Cifras de los últimos ${days} días en este país. Un pago cuenta una vez, para el último correo de los ${window} días anteriores.`,
    recovered: (revenue: string, orders: string, sent: string) =>
      `Los correos automáticos recuperaron ${revenue}. Pedidos pagados: ${orders}. Correos enviados: ${sent}.`,
    seeAll: 'Ver los correos automáticos',
    edit: 'Ver y editar',
    language: 'Idioma del correo',
    portuguese: 'Portugués',
    spanish: 'Español',
    subject: 'Asunto',
    text: 'Texto',
    insert: 'Insertar un dato',
    addedForYou: 'El botón y el pie se agregan solos. Deja una línea en blanco entre párrafos.',
    unknownPlaceholder: (typed: string, allowed: string) =>
      `${typed} no es un dato de este correo, o le falta una llave. Puedes usar: ${allowed}.`,
    preview: 'Vista previa, con datos de ejemplo',
    save: 'Guardar',
    saved: 'Guardado. Los próximos correos saldrán con este texto.',
    leave: 'Hay cambios sin guardar. ¿Salir de todos modos?',
    trial: 'Enviarme una prueba',
    trialSent: (to: string) => `La prueba va en camino a ${to}.`,
    trialKept: 'Aún no hay un servidor de correo, así que la prueba quedó guardada en Envíos.',
    needsMember: 'Entra con tu cuenta del equipo para recibir una prueba.',
    restore: 'Restaurar el texto original',
    restoreLoses: 'Se pierden el asunto y el texto que escribiste en este idioma.',
    restored: 'Se restauró el texto original.',
  },
  'pt-br': {
    about:
      'E-mails que saem sozinhos para recuperar vendas e lembrar pagamentos. O que você liga e escreve aqui vale para todos os países.',
    rules: (from, until) =>
      `Cada um sai uma única vez, entre ${from}h e ${until}h do país, e nunca para quem já pagou. Ligar um deles não envia nada pelo que já passou.`,
    selling: 'Para vender',
    sellingRules: (count) =>
      `Só para quem aceitou no formulário. Todos têm link de descadastro, e ninguém recebe mais de um por dia nem mais de ${count} por semana.`,
    collecting: 'Para cobrar',
    collectingRules:
      'São avisos sobre um pagamento, por isso chegam também a quem se descadastrou das ofertas.',
    abandonedWhen: (hours) =>
      `${hours} horas depois de alguém preencher os dados da compra e não pagar. O link recupera o carrinho.`,
    slipWhen: () =>
      'Um dia antes de um Pix, boleto ou código OXXO vencer, ou na metade do prazo, se ele for curto.',
    dueWhen: (hours) => `${hours / 24} dias antes do vencimento de cada parcela de um parcelamento.`,
    lateWhen: (hours) => `${hours / 24} dias depois do vencimento, se a parcela continuar em aberto.`,
    cameWhen: (hours) => `${hours} hora depois do fim do webinar, para quem assistiu e ainda não comprou.`,
    missedWhen: (hours) => `${hours} horas depois do fim do webinar, com a gravação, se você já a publicou.`,
    outsideBilling: 'Este país cobra por um serviço externo, então aqui só saem os e-mails dos webinars.',
    on: 'Ligado',
    off: 'Desligado',
    sent: 'Enviados',
    orders: 'Pedidos pagos',
    revenue: 'Recuperado',
    period: (days, window) =>
      `Números dos últimos ${days} dias neste país. Um pagamento conta uma vez, para o último e-mail dos ${window} dias anteriores.`,
    recovered: (revenue, orders, sent) =>
      `Os e-mails automáticos recuperaram ${revenue}. Pedidos pagos: ${orders}. E-mails enviados: ${sent}.`,
    seeAll: 'Ver os e-mails automáticos',
    edit: 'Ver e editar',
    language: 'Idioma do e-mail',
    portuguese: 'Português',
    spanish: 'Espanhol',
    subject: 'Assunto',
    text: 'Texto',
    insert: 'Inserir um dado',
    addedForYou: 'O botão e o rodapé entram sozinhos. Deixe uma linha em branco entre os parágrafos.',
    unknownPlaceholder: (typed, allowed) =>
      `${typed} não é um dado deste e-mail, ou falta uma chave. Você pode usar: ${allowed}.`,
    preview: 'Prévia, com dados de exemplo',
    save: 'Salvar',
    saved: 'Salvo. Os próximos e-mails sairão com este texto.',
    leave: 'Há alterações não salvas. Sair mesmo assim?',
    trial: 'Enviar um teste para mim',
    trialSent: (to) => `O teste está a caminho de ${to}.`,
    trialKept: 'Ainda não há um servidor de e-mail, então o teste ficou guardado em Envios.',
    needsMember: 'Entre com sua conta da equipe para receber um teste.',
    restore: 'Restaurar o texto original',
    restoreLoses: 'O assunto e o texto que você escreveu neste idioma serão perdidos.',
    restored: 'O texto original foi restaurado.',
  },
});
