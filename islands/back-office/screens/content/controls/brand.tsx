/** The controls of colours and of the typeface. */
import clearIcon from 'lucide-static/icons/x.svg?raw';
import { use, useEffect, type ReactNode } from 'react';
import { paletteOf, variablesOf } from '#src/brand/palette.ts';
import { brandMessages } from '#src/i18n/messages/office-brand.ts';
import { firstText } from '#src/domain/outline.ts';
import { Caution, IconButton } from '../../../parts/display.tsx';
import { SchoolContext } from '../../../Preferences.tsx';
import { translated } from '../../../words.ts';
import { useDraft } from '../draft/use-draft.ts';
import type { ControlProps } from './props.ts';

const t = translated(brandMessages);
const loaded = new Set<string>();

/** As #RRGGBB, the only form that the browser's picker takes. Undefined while it is half typed. */
function colourIn(typed: string): string | undefined {
  const digits = /^#?((?:[\da-f]{3}){1,2})$/i.exec(typed.trim())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** The page has only the published typeface. The browser fetches each of the others once it is shown. */
function useTypefaces(): void {
  const { fonts } = use(SchoolContext);
  useEffect(() => {
    for (const [name, address] of Object.entries(fonts)) {
      if (!loaded.has(name)) document.fonts.add(new FontFace(name, `url(${address})`, { weight: '400 800' }));
      loaded.add(name);
    }
  }, [fonts]);
}

/** Picked, or pasted from a brand's manual. */
export function Colour({ input, value, onChange }: ControlProps): ReactNode {
  const colour = colourIn(value);
  return (
    <div className="colour-input">
      <input
        type="color"
        aria-label={t.pick(input['aria-label'])}
        data-empty={!colour}
        value={colour ?? '#888888'}
        onChange={({ target }) => onChange(target.value.toUpperCase())}
      />
      <input
        {...input}
        className="field"
        autoComplete="off"
        spellCheck={false}
        placeholder={t.noColour}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {value && (
        <IconButton
          svg={clearIcon}
          className="tool"
          label={t.clear(input['aria-label'])}
          onClick={() => {
            onChange('');
            // This button goes away with the colour.
            document.getElementById(input.id)?.focus();
          }}
        />
      )}
    </div>
  );
}

/** With a sample, drawn by the site's own palette. */
export function BrandColour(props: ControlProps): ReactNode {
  useTypefaces();
  const { versions } = useDraft();
  const codes = props.countries.map(({ code }) => code);
  const secondColor = colourIn(firstText(versions, 'secondColor', codes));
  const palette = paletteOf({ brandColor: colourIn(props.value), secondColor });
  const fontFamily = `"${firstText(versions, 'typeface', codes) || 'Figtree'}"`;
  return (
    <>
      <Colour {...props} />
      <div
        role="img"
        aria-label={t.sample}
        className="brand-sample"
        style={{ ...variablesOf(palette), fontFamily }}
      >
        <b>{t.heading}</b>
        <span className="badge bg-secondary-soft text-secondary-strong">{t.accent}</span>
        <p>
          <span className="button">{t.button}</span>
          <span className="link">{t.link}</span>
        </p>
      </div>
    </>
  );
}

export function TypefaceChoice({ input, field, value, onChange }: ControlProps<'choice'>): ReactNode {
  useTypefaces();
  const chosen = value || field.fallback;
  const { entry, versions } = useDraft();
  const published = Object.values(entry.published ?? {});
  // Going back to a default that was never written leaves no draft.
  const isUnwritten = published.every((version) => !version[field.name]);
  return (
    <div role="radiogroup" {...input} className="typefaces">
      {field.choices.map(({ value: name, label }) => (
        <label key={name}>
          <input
            type="radio"
            name={input.id}
            checked={name === chosen}
            onChange={() => onChange(isUnwritten && name === field.fallback ? '' : name)}
          />
          <b style={{ fontFamily: `"${name}"` }}>{label}</b>
          <small>{name}</small>
        </label>
      ))}
      {firstText(versions, 'typefaceFile') && (
        <div className="col-span-full">
          <Caution>{t.ownTypeface}</Caution>
        </div>
      )}
    </div>
  );
}
