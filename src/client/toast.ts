const SHOWN_MS = 5000;

let current: HTMLElement | undefined;

/** A link or a button in a toast. */
type Link = { textContent: string } & ({ href: string } | { onclick(): void });

/** Shows a brief notification. A toast with a link stays on screen twice as long. */
export function toast(title: string, description = '', link?: Link): void {
  show('toast', title, description, link);
}

export function toastError(title: string, description = ''): void {
  show('toast toast--error', title, description);
}

/** Removes a toast that is on the page itself, and leaves one that is in a dialog. */
export function dismissPageToast(): void {
  if (!current?.closest('dialog')) current?.remove();
}

/**
 * Shows a toast in place of the current one. If a dialog is open, the toast goes in the dialog's own
 * `.toaster` container, because a modal dialog hides the rest of the page from screen readers.
 */
function show(className: string, title: string, description: string, link?: Link): void {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(Object.assign(document.createElement('strong'), { textContent: title }));
  if (description)
    element.append(' ', Object.assign(document.createElement('span'), { textContent: description }));
  if (link)
    element.append(
      ' ',
      Object.assign(document.createElement('href' in link ? 'a' : 'button'), {
        ...link,
        className: 'button button--small',
      }),
    );

  current?.remove();
  current = element;
  (document.querySelector('dialog[open] .toaster') ?? document.querySelector('body > .toaster'))?.append(
    element,
  );
  setTimeout(() => element.remove(), link ? 2 * SHOWN_MS : SHOWN_MS);
}
