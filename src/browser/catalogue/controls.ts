import { writeFilter, type Filter } from '#src/domain/catalogue-filter.ts';

export function fillControls(root: HTMLElement, filter: Filter): void {
  // The type that a page opens on is its control's empty value.
  const query = writeFilter(
    filter.type === (root.dataset.type ?? 'all') ? { ...filter, type: undefined } : filter,
  );
  for (const input of root.querySelectorAll<HTMLInputElement>('input[name]')) {
    // The attribute is what the server sends; the property is what an open page shows.
    if (input.name === 'q') {
      input.setAttribute('value', filter.search);
      input.value = filter.search;
    } else {
      const isOn = input.value ? query.getAll(input.name).includes(input.value) : !query.has(input.name);
      input.toggleAttribute('checked', isOn);
      input.checked = isOn;
    }
  }
}
