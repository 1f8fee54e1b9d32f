import { formMessages } from '#src/i18n/messages/form.ts';
import type { PublicSettings } from './public-settings.ts';

interface Part {
  text: string;
  href?: string | undefined;
}

/** What a form's sender agrees to, as it is shown and as it is recorded. It names only the documents that exist. */
export function consentSentence({ locale, documents }: PublicSettings, isTicked: boolean): Part[] {
  const t = formMessages(locale);
  const links = [
    { text: t.theTerms, href: documents.terms },
    { text: t.thePrivacyPolicy, href: documents.privacy },
    { text: t.theServiceAgreement, href: documents.serviceAgreement },
  ].filter(({ href }) => href);
  const listed = links.flatMap((link, index) =>
    index ? [{ text: index < links.length - 1 ? ', ' : ` ${t.and} ` }, link] : [link],
  );
  return [
    { text: `${isTicked ? t.consentChecked : t.consentImplied} ${links.length ? '' : t.theUseOfData}` },
    ...listed,
    { text: `. ${t.mayMail}` },
  ];
}
