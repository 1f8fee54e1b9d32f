import { writeFilter, type Filter } from '#src/domain/catalogue-filter.ts';
import { fillSlots, type Slot } from './slots.ts';

export interface Controls {
  chosen: URLSearchParams;
}

/** The type that a page opens on is its control's empty value. */
export function controlsOf(page: DOMStringMap, filter: Filter): Controls {
  return {
    chosen: writeFilter(filter.type === (page.type ?? 'all') ? { ...filter, type: undefined } : filter),
  };
}

export const CONTROL_SLOTS: Slot<Controls>[] = [
  { selector: 'input[name=q]', fills: 'value', with: ({ chosen }) => chosen.get('q') ?? '' },
  {
    selector: 'input[name]:not([name=q])',
    fills: 'checked',
    with: ({ chosen }, input) => {
      const [values, value] = [chosen.getAll(input.getAttribute('name') ?? ''), input.getAttribute('value')];
      return value ? values.includes(value) : !values.length;
    },
  },
];

export function fillControls(root: HTMLElement, filter: Filter): void {
  fillSlots(root, CONTROL_SLOTS, controlsOf(root.dataset, filter));
  // Once used, a control no longer follows its attributes.
  for (const input of root.querySelectorAll<HTMLInputElement>('input[name]')) {
    if (input.name === 'q') input.value = input.defaultValue;
    else input.checked = input.defaultChecked;
  }
}
