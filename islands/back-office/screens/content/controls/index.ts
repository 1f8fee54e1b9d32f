import type { ReactNode } from 'react';
import type { OneValueType, SeveralValuesType } from '#src/domain/outline.ts';
import { FileField } from '../../pictures/FileField.tsx';
import { RichTextField } from '../../rich-text/RichTextField.tsx';
import { BrandColour, Colour, TypefaceChoice } from './brand.tsx';
import { Address, Choice, Choices, DateAndTime, Money, Switch, Text, WholeNumber } from './plain.tsx';
import type { ControlProps } from './props.ts';
import { Reference, References } from './references.tsx';

/** The control of each kind of value. */
export const CONTROLS: {
  [Type in OneValueType | SeveralValuesType]: (props: ControlProps<Type>) => ReactNode;
} = {
  text: Text,
  longText: Text,
  inlineText: RichTextField,
  richText: RichTextField,

  picture: FileField,
  video: FileField,
  pdf: FileField,
  font: FileField,

  slug: Address,
  link: Address,
  webAddress: Address,
  email: Address,

  colour: Colour,

  number: WholeNumber,
  percent: WholeNumber,
  money: Money,
  date: DateAndTime,
  flag: Switch,
  choice: Choice,
  choices: Choices,
  reference: Reference,
  references: References,
};

/** The few fields with a control of their own, by their collection and path. */
export const OWN_CONTROLS: Partial<Record<string, (props: never) => ReactNode>> = {
  'school.brandColor': BrandColour,
  'school.typeface': TypefaceChoice,
};
