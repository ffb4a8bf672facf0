/** Makes "Back to Products" return to the list that the shopper came from, with its filters and scroll position. */
export function enhanceBackLink(): void {
  const link = document.querySelector<HTMLAnchorElement>('a[data-back]');
  const from = document.referrer.split('?')[0];
  if (link && (from === link.href || from?.startsWith(`${location.origin}/collections/`))) {
    link.href = document.referrer;
    link.addEventListener('click', (event) => {
      // Follow the link normally where Back would not reach the list: in a new tab, or after a jump to
      // #reviews has added a history entry.
      if (history.length < 2 || location.hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.back();
    });
  }
}
