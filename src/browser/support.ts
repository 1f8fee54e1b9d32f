/** The support button: the country's outside widget if it has one, else a message form of our own. */
import { onPlainClick } from './dom.ts';
import { loadScript } from './load-script.ts';
import { whileLoading } from './loading.ts';
import { settings } from './settings.ts';

async function openForm(button: HTMLElement): Promise<void> {
  const { openSupport } = await import('#islands/support/SupportDialog.tsx');
  openSupport(JSON.parse(button.dataset.support ?? '') as Parameters<typeof openSupport>[0]);
}

onPlainClick(document, '[data-support]', (button) => {
  const { supportScript } = settings;
  // An outside widget draws its own button. If it is blocked, ours still takes the message.
  const opening =
    import.meta.env.HAS_SUPPORT_SCRIPT && supportScript
      ? loadScript(supportScript).then(
          () => button.remove(),
          () => openForm(button),
        )
      : openForm(button);
  void whileLoading(opening);
});
