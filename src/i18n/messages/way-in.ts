import { defineMessages } from '../define.ts';

/** The page that a log-in link opens, and the one that the sample's courses lead to. */
export const wayInMessages = defineMessages({
  'es-mx': {
    entering: 'Entrando…',
    deadLink: 'Este enlace venció o ya se usó. Escribe tu e-mail y te enviamos otro.',
    failed: 'No pudimos conectarnos. Revisa tu conexión e inténtalo de nuevo.',
    retry: 'Intentar de nuevo',
    sampleTitle: 'Aula de ejemplo',
    sampleText:
      'Este curso es un ejemplo y no tiene clases. En una escuela real, aquí se abre la plataforma donde se estudia.',
  },
  'pt-br': {
    entering: 'Entrando…',
    deadLink: 'Este link expirou ou já foi usado. Informe o seu e-mail e enviamos outro.',
    failed: 'Não foi possível conectar. Confira a sua conexão e tente de novo.',
    retry: 'Tentar de novo',
    sampleTitle: 'Sala de aula de exemplo',
    sampleText:
      'Este curso é um exemplo e não tem aulas. Em uma escola de verdade, aqui se abre a plataforma onde se estuda.',
  },
});
