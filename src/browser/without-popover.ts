/** Opens and closes the sheets in a browser that has no `popover`, such as iOS 16's. No other loads this. */
for (const sheet of document.querySelectorAll('.sheet')) {
  const buttons = `[popovertarget="${sheet.id}"]`;
  const opener = document.querySelector<HTMLElement>(`${buttons}:not([popovertargetaction])`);
  const closer = sheet.querySelector<HTMLElement>(buttons);

  const setOpen = (isOpen: boolean): void => {
    if (sheet.hasAttribute('data-open') === isOpen) return;
    const hadFocus = sheet.contains(document.activeElement);
    sheet.toggleAttribute('data-open', isOpen);
    opener?.setAttribute('aria-expanded', String(isOpen));
    if (isOpen) closer?.focus();
    else if (hadFocus) opener?.focus();
  };

  opener?.addEventListener('click', () => setOpen(true));
  closer?.addEventListener('click', () => setOpen(false));
  addEventListener('keydown', ({ key }) => key === 'Escape' && setOpen(false));
  if (opener?.hasAttribute('data-tapped')) setOpen(true);
}

export {};
