const SHOWN_MS = 5000;

let current: HTMLElement | undefined;

export function toast(title: string, description = ''): void {
  show('toast', title, description);
}

export function toastError(title: string, description = ''): void {
  show('toast toast--error', title, description);
}

/** One at a time. A modal dialog hides the page from screen readers, so it has a toaster of its own. */
function show(className: string, title: string, description: string): void {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(Object.assign(document.createElement('strong'), { textContent: title }));
  if (description)
    element.append(' ', Object.assign(document.createElement('span'), { textContent: description }));

  current?.remove();
  current = element;
  (document.querySelector('dialog[open] .toaster') ?? document.querySelector('body > .toaster'))?.append(
    element,
  );
  setTimeout(() => element.remove(), SHOWN_MS);
}
