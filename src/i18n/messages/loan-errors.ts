import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { defineMessages } from '../define.ts';

type LocalNames = Record<'document' | 'neighbourhood' | 'state', string>;

/** The loan form's fields that each country calls by a name of its own. */
export const LOCAL_NAMES: Record<CountryCode, LocalNames> = {
  br: { document: 'RG ou CPF', neighbourhood: 'bairro', state: 'estado' },
  mx: { document: 'CURP o RFC', neighbourhood: 'barrio o municipio', state: 'Estado' },
  ar: { document: 'DNI o CUIL', neighbourhood: 'barrio o localidad', state: 'provincia' },
  cl: { document: 'RUT', neighbourhood: 'comuna', state: 'región' },
  pe: { document: 'DNI', neighbourhood: 'distrito', state: 'departamento' },
  co: { document: 'cédula de ciudadanía', neighbourhood: 'barrio', state: 'departamento' },
};

/** The loan form's schema gives these keys as its messages. */
export const loanErrorMessages = defineMessages({
  'es-mx': {
    fullNameRequired: 'Ingresa tu nombre completo',
    documentRequired: ({ document }: LocalNames) => `Ingresa tu ${document}`,
    documentInvalid: ({ document }: LocalNames) => `Revisa tu ${document}: el número no es válido`,
    birthDateRequired: 'Ingresa tu fecha de nacimiento',
    birthDateInvalid: 'Escribe tu fecha de nacimiento como 25/03/1990',
    birthDateUnderAge: 'Revisa la fecha. Si tienes menos de 18 años, un adulto debe hacer la solicitud',
    loanEmailRequired: 'Ingresa tu E-mail',
    confirmEmailRequired: 'Ingresa y confirma tu E-mail',
    emailsDiffer: 'Los e-mails no coinciden',
    postalCodeRequired: 'Ingresa tu código postal',
    postalCodeInvalid: 'Código postal inválido',
    addressRequired: 'Ingresa tu domicilio',
    countryRequired: 'Ingresa tu país',
    numberRequired: 'Ingresa tu número exterior',
    complementRequired: 'Ingresa tu número de apartamento',
    cityRequired: 'Ingresa tu ciudad',
    stateRequired: ({ state }: LocalNames) => `Ingresa tu ${state}`,
    neighbourhoodRequired: ({ neighbourhood }: LocalNames) => `Ingresa tu ${neighbourhood}`,
  },
  'pt-br': {
    fullNameRequired: 'Digite seu nome completo',
    documentRequired: ({ document }) => `Digite seu ${document}`,
    documentInvalid: ({ document }) => `Confira seu ${document}: o número não é válido`,
    birthDateRequired: 'Digite sua data de nascimento',
    birthDateInvalid: 'Escreva sua data de nascimento como 25/03/1990',
    birthDateUnderAge: 'Confira a data. Se você tem menos de 18 anos, um adulto precisa fazer a solicitação',
    loanEmailRequired: 'Digite seu e-mail',
    confirmEmailRequired: 'Confirme seu e-mail',
    emailsDiffer: 'Os e-mails não são iguais',
    postalCodeRequired: 'Digite seu CEP',
    postalCodeInvalid: 'CEP inválido',
    addressRequired: 'Digite seu endereço',
    countryRequired: 'Digite seu país',
    numberRequired: 'Digite o número',
    complementRequired: 'Digite o complemento',
    cityRequired: 'Digite sua cidade',
    stateRequired: ({ state }) => `Digite seu ${state}`,
    neighbourhoodRequired: ({ neighbourhood }) => `Digite seu ${neighbourhood}`,
  },
});

/** With the country's own names filled in. */
export function loanErrorsIn(country: CountryCode, locale: Locale): Record<string, string> {
  return Object.fromEntries(
    Object.entries(loanErrorMessages(locale)).map(([key, message]) => [
      key,
      typeof message === 'string' ? message : message(LOCAL_NAMES[country]),
    ]),
  );
}
