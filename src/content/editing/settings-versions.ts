/** The settings as one entry, whose version for a country is that country's file over defaults.yaml. */
import { isSame, tidy, typedAt, type Typed, type Versions } from '#src/domain/versions.ts';
import { settings, type StoredSettings } from '../collections/settings.ts';
import type { Kind } from '../fields/field.ts';
import { documentFile, type ContentFolder } from '../files/folder.ts';
import { placeOf } from '../files/read-entries.ts';
import { SettingsFiles } from '../files/settings-files.ts';
import { Problem, type FieldMistake } from '../problems.ts';
import { inForm } from './spelling.ts';
import type { WorkingCopy } from './working-copy.ts';

function filesOf({ unsaved }: WorkingCopy, folder: ContentFolder): SettingsFiles {
  return new SettingsFiles(folder.absolute('..'), folder.country.code, unsaved);
}

function spelling(folder: ContentFolder): (typed: Typed, kind: Kind) => Typed {
  const place = { ...placeOf(folder, settings.layout, settings.name), beside: '' };
  return (typed, kind) => inForm(typed, kind, place);
}

export function readSettingsVersions(copy: WorkingCopy): Versions {
  return Object.fromEntries(
    copy.folders.map((folder) => [
      folder.country.code,
      spelling(folder)(filesOf(copy, folder).typed(), settings.entry),
    ]),
  );
}

export function respeltSettings({ folders }: WorkingCopy, versions: Versions): Versions {
  return Object.fromEntries(
    folders.map((folder) => [
      folder.country.code,
      spelling(folder)(tidy(versions[folder.country.code]) ?? {}, settings.entry),
    ]),
  );
}

/** Undefined where the country's file would stay as it is. */
function changedText(copy: WorkingCopy, folder: ContentFolder, versions: Versions): string | undefined {
  const [version, files, spell] = [versions[folder.country.code], filesOf(copy, folder), spelling(folder)];
  if (!version || isSame(spell(version, settings.entry), spell(files.typed(), settings.entry)))
    return undefined;
  return files.textWith(settings.fields, tidy(version) ?? {}, spell);
}

export function writeSettingsVersions(copy: WorkingCopy, versions: Versions): void {
  for (const folder of copy.folders) {
    const text = changedText(copy, folder, versions);
    if (text) copy.unsaved.set(filesOf(copy, folder).ownFile, text);
  }
}

function missingDocuments(folder: ContentFolder, { documents }: StoredSettings): FieldMistake[] {
  return Object.entries(documents).flatMap(([key, document]): FieldMistake[] => {
    const file = documentFile(folder, document?.link);
    if (!file || folder.has(file.path)) return [];
    return [{ path: ['documents', key, 'link'], mistake: ['noSuchFile', file.name] }];
  });
}

/** They are found in the files that publishing would write, so a draft that passes cannot break a start. */
export function settingsMistakes(copy: WorkingCopy, versions: Versions): FieldMistake[] {
  const hostOf = (folder: ContentFolder): string | undefined => {
    const { code } = folder.country;
    const typed =
      tidy(typedAt(versions[code] ?? filesOf(copy, folder).typed(), ['domain'])) ?? `${code}.localhost`;
    return typeof typed === 'string'
      ? URL.parse(typed.replace(/^(\w+:\/\/)?/, 'http://'))?.hostname
      : undefined;
  };

  function mistakesFor(folder: ContentFolder): FieldMistake[] {
    const text = changedText(copy, folder, versions);
    try {
      const next = filesOf(copy, folder).parsed(text);
      if (!text) return [];
      const isTaken = copy.folders.some((other) => other !== folder && hostOf(other) === hostOf(folder));
      const taken: FieldMistake[] = isTaken ? [{ path: ['domain'], mistake: 'domainTaken' }] : [];
      return [...missingDocuments(folder, next), ...copy.hostMistakes(next), ...taken];
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return error.mistakes;
    }
  }

  return copy.folders.flatMap((folder) =>
    mistakesFor(folder).map(({ path, mistake }) => ({ path: [folder.country.code, ...path], mistake })),
  );
}
