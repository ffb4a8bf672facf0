import { type RefObject, useEffect, useState } from 'react';

/** Whether the dialog around this element is open. */
export function useOpenDialog(root: RefObject<HTMLElement | null>): boolean {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const dialog = root.current?.closest('dialog');
    if (!dialog) return;
    const observer = new MutationObserver(() => setOpen(dialog.open));
    observer.observe(dialog, { attributeFilter: ['open'] });
    setOpen(dialog.open);
    return () => observer.disconnect();
  }, [root]);
  return open;
}
