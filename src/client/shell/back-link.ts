/** "Back to Products" leads to the list that the shopper came from, with its filters and its place. */
export function followBackLink(): void {
  const link = document.querySelector<HTMLAnchorElement>('a[data-back]');
  const from = document.referrer.split('?')[0];
  if (!link || (from !== link.href && !from?.startsWith(`${location.origin}/collections/`))) return;
  link.href = document.referrer;
  link.addEventListener('click', (event) => {
    // A new tab has nothing to go back to, and a jump to the reviews is a step of its own.
    if (history.length < 2 || location.hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.back();
  });
}
