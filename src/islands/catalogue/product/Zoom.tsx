import { useEffect, useRef, type ReactNode } from 'react';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import type { Zoomed } from '../../../components/catalogue/product/Gallery.tsx';
import { DialogHead } from '../../../components/controls/DialogHead.tsx';

export function Zoom({ picture, onClose }: { picture: Zoomed; onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    if (!frame.current) return;
    // If the picture is larger than the screen, start centred across it and a third of the way down.
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = frame.current;
    frame.current.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 3);
  }, []);

  return (
    <dialog ref={dialog} id="zoom" className="dialog zoom" aria-labelledby="zoom-title" onClose={onClose}>
      <DialogHead id="zoom" title="Zoom" />
      <div className="zoom__picture" ref={frame} tabIndex={0} role="group" aria-label="Enlarged picture">
        <Picture {...picture} sizes="1200px" />
      </div>
    </dialog>
  );
}
