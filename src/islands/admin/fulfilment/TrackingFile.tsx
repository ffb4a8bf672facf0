import type { ReactNode } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { countOf } from '../../../domain/words.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { FileRows, LeftOutRows } from '../parts/FileRows.tsx';
import type { TrackingUpload } from './use-tracking-upload.ts';

/** What became of a tracking file, or would. */
export function TrackingFile({ upload, save, cancel }: TrackingUpload): ReactNode {
  if (upload.step === 'failed') return <Refused>{upload.problem}</Refused>;
  if (!('toShip' in upload))
    return (
      upload.step === 'reading' && (
        <p className="small" role="status">
          Reading the file…
        </p>
      )
    );

  const { step, name, toShip, unchanged, leftOut } = upload;
  const orders = countOf(toShip.length, 'order');
  return (
    <section className="panel stack">
      {step === 'saved' ? (
        <Notice tone="good">Shipped {orders}. Each shopper gets one e-mail.</Notice>
      ) : (
        <p className="text" role="status">
          {name}: {orders} to ship, {unchanged} saved before, {leftOut.length} left out.
        </p>
      )}
      <div className="toolbar">
        {step === 'preview' && toShip.length > 0 && (
          <ActionForm action={`Ship ${countOf(toShip.length, 'Order')}`} submit={save} />
        )}
        <button className="button button--small button--outline" type="button" onClick={cancel}>
          {step === 'preview' && toShip.length > 0 ? 'Cancel' : 'Close'}
        </button>
      </div>
      <LeftOutRows rows={leftOut} noun="Order" />
      <FileRows caption="To ship" headings={['Order', 'Tracking']} rows={step === 'preview' ? toShip : []}>
        {({ number, carrier, trackingNumber }) => (
          <>
            <th scope="row">{number}</th>
            <td>
              {carrier} {trackingNumber}
            </td>
          </>
        )}
      </FileRows>
    </section>
  );
}
