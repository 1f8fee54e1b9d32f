import { useLayoutEffect, type RefObject } from 'react';
import { onUserChange } from '#src/browser/account/user-change.ts';
import { keepDraft, readDraft, type Draft } from '#src/browser/storage.ts';

/** A password that is shown has the type `text`, so its other marks count too. */
const KEPT_CONTROLS =
  '[name]:not([type=hidden],[type=file],[readonly],[type=password],[autocomplete$=password],[name*=password i])';

/** The input of forms that keep no draft, from a crash until they are drawn again. */
const rescued = new Map<string, Draft>();

function controlsOf(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>(KEPT_CONTROLS)];
}

function isTickable({ type }: HTMLInputElement): boolean {
  return type === 'checkbox' || type === 'radio';
}

/** Boxes and radio buttons can share a name. */
function keyOf(control: HTMLInputElement): string {
  return isTickable(control) ? `${control.name}=${control.value}` : control.name;
}

function read(form: HTMLFormElement): Draft {
  return Object.fromEntries(
    controlsOf(form).map((control) => {
      const { checked, value, dataset } = control;
      const text = /^[^+]/.test(value) ? (dataset.draftPrefix ?? '') + value : value;
      return [keyOf(control), isTickable(control) ? (checked ? 'on' : '') : text];
    }),
  );
}

/** What was typed while the script was on its way is newer than the draft, and stays. */
function fill(form: HTMLFormElement, draft: Draft = {}): void {
  for (const control of controlsOf(form)) {
    const value = draft[keyOf(control)];
    if (value === undefined) continue;
    if (control instanceof HTMLSelectElement) {
      if ([...control.options].some((option) => option.value === value)) control.value = value;
    } else if (isTickable(control)) {
      if (control.checked === control.defaultChecked) control.checked = Boolean(value);
    } else if (control.value === control.defaultValue) control.value = value;
  }
}

/** Fills the form in from its draft, and returns the function that saves it. Any form outlives a crash. */
export function useFormDraft(ref: RefObject<HTMLFormElement | null>, name: string | undefined): () => void {
  // Before the fields' own effects, which take up whatever they find.
  useLayoutEffect(() => {
    const form = ref.current;
    if (!form) return;
    const place = location.href + Object.keys(read(form)).join();
    fill(form, rescued.get(place) ?? (name ? readDraft(name) : undefined));
    rescued.delete(place);

    const rescue = (): void => {
      if (name) return;
      rescued.set(place, read(form));
      onUserChange(() => rescued.clear());
    };
    addEventListener('island:crash', rescue);
    return () => removeEventListener('island:crash', rescue);
  }, [ref, name]);

  return () => {
    if (name && ref.current) keepDraft(name, read(ref.current));
  };
}
