import { randomUUID } from 'node:crypto';
import { followUpCalls, type Wording } from '#src/contracts/follow-ups.ts';
import type { Locale } from '#src/domain/countries.ts';
import { FOLLOW_UP_KINDS, type FollowUpKind } from '#src/domain/follow-ups.ts';
import { followUpMailMessages } from '#src/i18n/messages/follow-up-mail.ts';
import { officeFollowUpMessages } from '#src/i18n/messages/office-follow-ups.ts';
import { mailKindNames } from '#src/i18n/messages/office-mail-kinds.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { digestOf } from '../accounts/secrets.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { found, Refusal } from '../http/refusal.ts';
import { idempotencyKey, replyLocale } from '../http/request.ts';
import { letterheadFor, toMail, type Mail } from '../mail/compose.ts';
import { enqueue, type NewMessage } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { letterOf, sampleFacts } from './letter.ts';
import { recoveredIn } from './results.ts';
import { setSwitch, switchedOn } from './switches.ts';
import { defaultWording, typedPlaceholders, unknownPlaceholder, wordingOf } from './wording.ts';

interface Target {
  kind: FollowUpKind;
  locale: Locale;
  /** The chosen country, or else the first that speaks the language. */
  country: CountrySettings;
}

function kindOf({
  params,
  context,
}: Pick<Asked<typeof followUpCalls.setOn>, 'params' | 'context'>): FollowUpKind {
  const kind = found(FOLLOW_UP_KINDS.find((each) => each === params.kind));
  noteInAudit(context, { subject: mailKindNames(replyLocale(context))[`followUp.${kind}`] });
  return kind;
}

function mistakesIn({ kind, locale }: Target, wording: Wording, language: Locale): Partial<Wording> {
  const allowed = typedPlaceholders(kind, locale).join(', ');
  const mistakes: Partial<Wording> = {};
  for (const field of ['subject', 'text'] as const) {
    const typed = unknownPlaceholder(kind, wording[field]);
    if (typed) mistakes[field] = officeFollowUpMessages(language).unknownPlaceholder(typed, allowed);
  }
  return mistakes;
}

export function followUpAdminRoutes(services: Services): Answer[] {
  const { db, now, workspace, content, outbox } = services;
  const countriesFrom = (first: CountrySettings): CountrySettings[] => [
    first,
    ...Object.values(workspace.countries),
  ];

  function targetOf(asked: Omit<Asked<typeof followUpCalls.restoreText>, 'body'>): Target {
    const country = found(countriesFrom(asked.country).find(({ locale }) => locale === asked.params.locale));
    return { kind: kindOf(asked), locale: country.locale, country };
  }

  function soundTargetOf(asked: Asked<typeof followUpCalls.saveText>): Target {
    const target = targetOf(asked);
    const mistakes = Object.entries(mistakesIn(target, asked.body, replyLocale(asked.context)));
    if (!mistakes.length) return target;
    const fields = Object.fromEntries(mistakes.map(([field, mistake]) => [field, () => mistake]));
    throw new Refusal('invalid', { fields });
  }

  async function sampleMail({ kind, country }: Target, wording: Wording, email: string): Promise<NewMessage> {
    const snapshot = await content.of(country.code);
    const stationery = { kind, country, wording, letterhead: letterheadFor(country, snapshot.copy.school) };
    const letter = letterOf(stationery, { ...sampleFacts(stationery, snapshot, now()), email }, 'trial');
    return toMail(stationery.letterhead, { ...letter, kind: 'trial' });
  }

  return [
    answer(followUpCalls.list, async ({ country }) => {
      const on = await switchedOn(db);
      const locales = new Set(countriesFrom(country).map(({ locale }) => locale));
      const all = FOLLOW_UP_KINDS.map(async (kind) => {
        const texts = [...locales].map(async (locale) => ({
          locale,
          ...(await wordingOf(db, kind, locale)),
          placeholders: typedPlaceholders(kind, locale),
        }));
        return { kind, isOn: on.has(kind), texts: await Promise.all(texts) };
      });
      return { data: await Promise.all(all) };
    }),

    answer(followUpCalls.recovered, async ({ country, query }) => ({
      data: await recoveredIn({ ...services, country }, query.days),
    })),

    answer(followUpCalls.setOn, async (asked) => {
      const [kind, { isOn }] = [kindOf(asked), asked.body];
      // A repeat must not move the start, and so drop what is waiting for the morning.
      if (isOn !== (await switchedOn(db)).has(kind)) await setSwitch(db, kind, isOn ? now() : null);
    }),

    answer(followUpCalls.saveText, async (asked) => {
      const { kind, locale } = soundTargetOf(asked);
      await db
        .insertInto('follow_up_texts')
        .values({ kind, locale, ...asked.body })
        .onConflict((conflict) => conflict.columns(['kind', 'locale']).doUpdateSet(asked.body))
        .execute();
    }),

    answer(followUpCalls.restoreText, async (asked) => {
      const { kind, locale } = targetOf(asked);
      await db
        .deleteFrom('follow_up_texts')
        .where((row) => row.and({ kind, locale }))
        .execute();
      return { data: defaultWording(kind, locale) };
    }),

    answer(followUpCalls.preview, async (asked) => {
      const target = targetOf(asked);
      const mistakes = mistakesIn(target, asked.body, replyLocale(asked.context));
      if (Object.keys(mistakes).length) return { data: { mail: null, mistakes } };
      const { subject, html } = (await sampleMail(target, asked.body, '')).payload as Mail;
      // Its links lead nowhere, and its logo comes from the back office's own host, as that page's policy asks.
      const shown = html.replace(/ href="[^"]*"/g, '').replaceAll(` src="${target.country.origin}`, ' src="');
      return { data: { mail: { subject, html: shown }, mistakes } };
    }),

    answer(followUpCalls.trial, async (asked) => {
      const { actor, body, context } = asked;
      const target = soundTargetOf(asked);
      if (!actor.id)
        throw new Refusal('conflict', { message: (locale) => officeFollowUpMessages(locale).needsMember });
      const subject = followUpMailMessages(target.locale).trialSubject(body.subject);
      const mail = await sampleMail(target, { ...body, subject }, actor.name);
      const id = digestOf(`${actor.id} ${idempotencyKey(context) ?? randomUUID()}`);
      await enqueue(db, [{ ...mail, id }], now());
      outbox.wake();
      return { data: { to: actor.name, isKept: !workspace.environment.SMTP_URL } };
    }),
  ];
}
