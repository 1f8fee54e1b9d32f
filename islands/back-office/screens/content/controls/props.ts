import type { EditedCountry, FieldOf, OneValueType, SeveralValuesType } from '#src/domain/outline.ts';

/** One input of a field. The form draws its label, help, mistakes and clashes around it. */
export interface ControlProps<Type extends OneValueType | SeveralValuesType = OneValueType> {
  field: FieldOf<Type>;
  /** Empty if there is none. It also changes from outside: by a colleague's edit, or when a draft is discarded. */
  value: Type extends SeveralValuesType ? string[] : string;
  /** Only for what the editor does. A control that called it on opening would make a draft. */
  onChange: (value: Type extends SeveralValuesType ? string[] : string) => void;
  /** Those whose versions it sets. */
  countries: EditedCountry[];
  /** For the element that takes the focus. Its label names the field and the language or country. */
  input: { id: string; 'aria-label': string; 'aria-invalid': boolean; 'aria-describedby': string };
}
