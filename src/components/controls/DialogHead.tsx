import { X } from 'lucide-react';
import type { ReactNode } from 'react';

/** Attributes with which a button opens or closes a dialog without any script. React does not know them yet. */
export function dialogCommand(id: string, command: 'show-modal' | 'close'): Record<string, string> {
  return { commandfor: id, command };
}

export function DialogHead({
  id,
  title,
  children,
}: {
  id: string;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="dialog__head">
      <h2 className="label" id={`${id}-title`}>
        {title}
      </h2>
      {children}
      <button className="icon-button" type="button" aria-label="Close" {...dialogCommand(id, 'close')}>
        <X />
      </button>
    </div>
  );
}
