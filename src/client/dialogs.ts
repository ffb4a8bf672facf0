const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

/** What native modal dialogs lack, or lack in older browsers. */
export function enhanceDialogs(): void {
  const hasCommands = 'command' in HTMLButtonElement.prototype;

  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element)) return;
    // Only the backdrop reports the dialog itself as the target: its content fills it.
    if (target instanceof HTMLDialogElement) return target.close();
    if (target.closest('a[href]:not([data-stays])')) return target.closest('dialog')?.close();

    const button = target.closest('button[commandfor]');
    const dialog = dialogOf(button);
    dialog?.querySelector('astro-island')?.dispatchEvent(new Event('wake'));
    if (hasCommands || !dialog) return;
    if (button?.getAttribute('command') === 'close') dialog.close();
    else dialog.showModal();
  });

  document.addEventListener('keydown', keepTabInside);
}

function dialogOf(button: Element | null): HTMLDialogElement | null {
  const dialog = document.getElementById(button?.getAttribute('commandfor') ?? '');
  return dialog instanceof HTMLDialogElement ? dialog : null;
}

/** Left alone, Tab goes on from a dialog's last control to the browser's toolbar. */
function keepTabInside(event: KeyboardEvent): void {
  const dialog = event.key === 'Tab' ? [...document.querySelectorAll('dialog:modal')].at(-1) : undefined;
  if (!dialog) return;
  const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => !element.matches(':disabled') && element.getClientRects().length > 0,
  );
  if (event.shiftKey) stops.reverse();
  if (document.activeElement !== stops.at(-1) && dialog.contains(document.activeElement)) return;
  event.preventDefault();
  stops[0]?.focus();
}
