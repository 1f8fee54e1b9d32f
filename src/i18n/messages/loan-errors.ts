import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { defineMessages } from '../define.ts';

export const DOCUMENT_NAMES: Record<CountryCode, string> = {
  br: 'RG ou CPF',
  mx: 'CURP o RFC',
  ar: 'DNI o CUIL',
  cl: 'RUT',
  pe: 'DNI',
  co: 'cédula de ciudadanía',
};

/** The loan form's schema gives these keys as its messages. */
export const loanErrorMessages = defineMessages({
  'es-mx': {
    fullNameRequired: 'Ingresa tu nombre completo',
    documentRequired: (document: string) => `Ingresa tu ${document}`,
    documentInvalid: (document: string) => `Revisa tu ${document}: el número no es válido`,
    birthDateRequired: 'Ingresa tu fecha de nacimiento',
    birthDateInvalid: 'Escribe tu fecha de nacimiento como 25/03/1990',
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
    stateRequired: 'Ingresa tu Estado',
    neighbourhoodRequired: 'Ingresa tu barrio o municipio',
  },
  'pt-br': {
    fullNameRequired: 'Digite seu nome completo',
    documentRequired: (document) => `Digite seu ${document}`,
    documentInvalid: (document) => `Confira seu ${document}: o número não é válido`,
    birthDateRequired: 'Digite sua data de nascimento',
    birthDateInvalid: 'Escreva sua data de nascimento como 25/03/1990',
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
    stateRequired: 'Digite seu estado',
    neighbourhoodRequired: 'Digite seu bairro',
  },
});

/** With the country's own documents named. */
export function loanErrorsIn(country: CountryCode, locale: Locale): Record<string, string> {
  const document = DOCUMENT_NAMES[country];
  return Object.fromEntries(
    Object.entries(loanErrorMessages(locale)).map(([key, message]) => [
      key,
      typeof message === 'string' ? message : message(document),
    ]),
  );
}
