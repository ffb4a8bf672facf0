/** Resolves when the browser has nothing else to do. Safari cannot tell, and resolves soon. */
export function idle(): Promise<unknown> {
  return new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));
}
