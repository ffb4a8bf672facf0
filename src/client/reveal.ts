/** Focuses an element, such as an error message, and scrolls it to the middle of the screen. */
export function reveal(element: HTMLElement | null): void {
  element?.closest('details:not([open])')?.toggleAttribute('open', true);
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'center', behavior: 'instant' });
}
