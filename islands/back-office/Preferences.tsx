import { createContext, use, type ReactNode } from 'react';
import type { School } from '#src/contracts/back-office.ts';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { $preferences, prefer, schoolCountries } from './state.ts';
import { common, countries } from './words.ts';

export const SchoolContext = createContext<School>({ name: '', icon: '', fonts: {} });

export function Brand(): ReactNode {
  const { name, icon, wideLogo } = use(SchoolContext);
  return (
    <p className="brand">
      {wideLogo ? (
        <img src={wideLogo.src} alt={name} data-needs={wideLogo.needs} />
      ) : (
        <>
          <img src={icon} width={32} height={32} alt="" />
          <span className={name.length > 12 ? 'line-clamp-2 text-sm leading-tight' : undefined}>{name}</span>
        </>
      )}
    </p>
  );
}

export function LanguageChoice({ className }: { className: string }): ReactNode {
  return (
    <select
      className={className}
      aria-label={common.language}
      value={$preferences.get().locale}
      onChange={({ target }) => prefer({ locale: target.value as Locale })}
    >
      <option value="es-mx" lang="es">
        Español
      </option>
      <option value="pt-br" lang="pt">
        Português
      </option>
    </select>
  );
}

export function CountryChoice({ className }: { className: string }): ReactNode {
  const codes = schoolCountries();
  if (codes.length < 2) return null;
  return (
    <select
      className={className}
      aria-label={common.country}
      value={$preferences.get().country}
      onChange={({ target }) => prefer({ country: target.value as CountryCode })}
    >
      {codes.map((code) => (
        <option key={code} value={code}>
          {countries[code]}
        </option>
      ))}
    </select>
  );
}
