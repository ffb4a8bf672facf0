import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dialogCommand } from './dialog-command.ts';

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
