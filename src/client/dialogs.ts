const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

/**
 * Adds four behaviours to native `<dialog>` elements: closing on a click on the backdrop or a link, trapping the
 * focus, hydrating the React component inside when the dialog opens, and a polyfill for `commandfor` buttons.
 */
export function enhanceDialogs(): void {
  const hasCommands = 'command' in HTMLButtonElement.prototype;

  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element)) return;
    // A dialog's content fills it, so a click whose target is the dialog itself was on the backdrop.
    if (target instanceof HTMLDialogElement) return target.close();
    if (target.closest('a[href]')) return target.closest('dialog')?.close();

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

/**
 * Wraps Tab around within the topmost modal dialog. By default, focus would leave for the browser's toolbar.
 */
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
