import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { afterFrame } from '#src/browser/dom.ts';
import { http } from '#src/browser/http.ts';
import { settings } from '#src/browser/settings.ts';
import { PHONE_COUNTRIES_PATH, type NamedPhoneCountry } from '#src/contracts/phone-countries.ts';
import { isCountryCode } from '#src/domain/countries.ts';
import { digitsOf, HOME_PHONE_COUNTRIES, OTHER_PHONE_COUNTRY, type PhoneCountry } from '#src/domain/phone.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { Field } from './Field.tsx';
import { countryOfForeign, formatPartial, formatWhole, positionAfter } from './phone-format.ts';

const t = formMessages(settings.locale);
const names = countryNames(settings.locale);

export interface PhoneChoice {
  country: PhoneCountry;
  onCountryChange: (country: PhoneCountry) => void;
}

/** The form holds the phone's country, since its schema checks the number against it. */
export function usePhoneChoice(): PhoneChoice {
  const [country, onCountryChange] = useState(HOME_PHONE_COUNTRIES[settings.phoneMask]);
  return { country, onCountryChange };
}

/** The school's six countries and "other" at once, and the rest of the world after `load`. */
function usePhoneCountries(): { countries: NamedPhoneCountry[]; load: () => void } {
  const [world, setWorld] = useState<NamedPhoneCountry[]>([]);
  const isRequested = useRef(false);

  function load(): void {
    if (isRequested.current) return;
    isRequested.current = true;
    // If it fails, "other" still takes any number, and the next touch tries again.
    http
      .get(PHONE_COUNTRIES_PATH)
      .json<NamedPhoneCountry[]>()
      .then(setWorld, () => (isRequested.current = false));
  }

  const home = Object.values(HOME_PHONE_COUNTRIES).flatMap((country) =>
    isCountryCode(country.id) ? { ...country, name: names[country.id] } : [],
  );
  const rest = world.filter(({ id }) => !isCountryCode(id));
  return { countries: [...home, ...rest, { ...OTHER_PHONE_COUNTRY, name: names.other }], load };
}

/** Rewrites the field, keeping the caret after the same digit. */
function rewrite(input: HTMLInputElement, text: string, digitShift = 0): void {
  if (text === input.value) return;
  const digitsBefore = digitsOf(input.value.slice(0, input.selectionStart ?? undefined)).length;
  input.value = text;
  if (input !== document.activeElement) return;
  const caret = positionAfter(Math.max(0, digitsBefore + digitShift), text);
  input.setSelectionRange(caret, caret);
}

type Props = PhoneChoice & { error: string | undefined };

export function PhoneField({ error, country, onCountryChange }: Props): ReactNode {
  const { countries, load } = usePhoneCountries();
  const select = useRef<HTMLSelectElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const accepted = useRef('');
  const [initialId] = useState(country.id);

  function settle(): void {
    if (!input.current || !select.current) return;
    const listed = countries.find(({ id }) => id === select.current?.value) ?? country;
    const chosen = countryOfForeign(input.current.value, listed, countries) ?? listed;
    select.current.value = chosen.id;
    // A draft is read before the world's countries are in the list, so such a number keeps its code.
    input.current.dataset.draftPrefix =
      chosen.dialCode && !isCountryCode(chosen.id) ? `+${chosen.dialCode} ` : '';
    if (chosen.id !== country.id) onCountryChange(chosen);
    rewrite(input.current, (accepted.current = formatWhole(input.current.value, chosen)));
  }

  function onInput(field: HTMLInputElement, { inputType = '', data }: Partial<InputEvent>): void {
    const isDeletion = inputType.startsWith('delete');
    if (!isDeletion && data?.length !== 1) return settle();

    const text = formatPartial(field.value, country) ?? (isDeletion ? field.value : undefined);
    if (text === undefined) rewrite(field, accepted.current, -1);
    else rewrite(field, (accepted.current = text));
  }

  // Takes up what was chosen or typed before hydration, and loads the list once a field is in use.
  const adopt = useEffectEvent((form: HTMLFormElement) => {
    if (form.querySelector('[name]:focus')) afterFrame(load);
    if (input.current !== document.activeElement) return settle();
    accepted.current = input.current?.value ?? '';
    onCountryChange(countries.find(({ id }) => id === select.current?.value) ?? country);
  });
  useEffect(() => {
    const form = input.current?.form;
    if (!form) return;
    const refresh = (): void => adopt(form);
    // A reset changes the list's value only after its event.
    const afterReset = (): void => void setTimeout(refresh);
    refresh();
    form.addEventListener('focusin', refresh);
    form.addEventListener('reset', afterReset);
    return () => {
      form.removeEventListener('focusin', refresh);
      form.removeEventListener('reset', afterReset);
    };
  }, []);

  return (
    <Field name="phone" label={t.phone} error={error}>
      {(control) => (
        <div className="flex gap-2">
          <select
            ref={select}
            name="phone_country"
            aria-label={t.phoneCountry}
            defaultValue={initialId}
            onInput={settle}
            className="field phone-country"
          >
            {countries.map(({ id, name, dialCode }) => (
              <option key={id} value={id}>
                {dialCode ? `${name} +${dialCode}` : name}
              </option>
            ))}
          </select>
          <input
            {...control}
            ref={input}
            type="tel"
            className="field max-sm:px-2.5"
            required
            autoComplete="tel"
            placeholder={country.masks.at(-1)?.replaceAll('#', '0') ?? '+'}
            onInput={(event) => onInput(event.currentTarget, event.nativeEvent)}
            onBlur={settle}
          />
        </div>
      )}
    </Field>
  );
}
