import { defineMessages } from '../define.ts';

/** What the holder of a preview's link reads. */
export const previewMessages = defineMessages({
  'es-mx': {
    preview: 'Vista previa',
    ofToday: (day: string) => `del sitio hoy, ${day}`,
    ofMoment: (moment: string) => `del sitio el ${moment}`,
    onlyPreview: 'Esto es solo una vista previa',
    nothingSent: 'Aquí no se compra ni se envía nada. En el sitio publicado, esto funciona normalmente.',
    understood: 'Entendido',
    back: 'Volver a la vista previa',
    gone: 'Este enlace ya no funciona',
    askAgain: 'Venció o fue desactivado. Pide uno nuevo a quien te lo envió.',
    notReady: 'La vista previa no está lista',
    tryLater: 'El borrador aún no se puede mostrar. Vuelve a abrir el enlace más tarde.',
    busy: 'Demasiadas visitas seguidas',
    wait: 'Espera un minuto y vuelve a abrir el enlace.',
  },
  'pt-br': {
    preview: 'Prévia',
    ofToday: (day) => `do site hoje, ${day}`,
    ofMoment: (moment) => `do site em ${moment}`,
    onlyPreview: 'Isto é só uma prévia',
    nothingSent: 'Aqui nada é comprado nem enviado. No site publicado, isto funciona normalmente.',
    understood: 'Entendi',
    back: 'Voltar à prévia',
    gone: 'Este link não funciona mais',
    askAgain: 'Ele expirou ou foi desativado. Peça um novo a quem o enviou.',
    notReady: 'A prévia ainda não está pronta',
    tryLater: 'O rascunho ainda não pode ser mostrado. Abra o link de novo mais tarde.',
    busy: 'Muitos acessos seguidos',
    wait: 'Espere um minuto e abra o link de novo.',
  },
});
