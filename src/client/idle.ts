/** Resolves when the browser is idle. Safari lacks `requestIdleCallback`, so there it resolves in a later task. */
export function idle(): Promise<unknown> {
  return new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));
}
