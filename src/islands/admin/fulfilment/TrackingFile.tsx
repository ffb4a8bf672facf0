import type { ReactNode } from 'react';
import { countOf } from '../../../domain/words.ts';
import { FileRows } from '../parts/FileRows.tsx';
import { UploadPanel, type UploadText } from '../parts/UploadPanel.tsx';
import type { Upload } from '../parts/use-upload.ts';
import type { Outcome } from './use-tracking-upload.ts';

export function TrackingFile(upload: Upload<Outcome>): ReactNode {
  return (
    <UploadPanel upload={upload} textFor={textFor}>
      {({ toShip }) => (
        <FileRows caption="To ship" headings={['Order', 'Tracking']} rows={toShip}>
          {({ number, carrier, trackingNumber }) => (
            <>
              <th scope="row">{number}</th>
              <td>
                {carrier} {trackingNumber}
              </td>
            </>
          )}
        </FileRows>
      )}
    </UploadPanel>
  );
}

function textFor({ toShip: { length }, unchanged }: Outcome): UploadText {
  return {
    summary: `${countOf(length, 'order')} to ship, ${unchanged} saved before`,
    action: length > 0 ? `Ship ${countOf(length, 'Order')}` : null,
    done: `Shipped ${countOf(length, 'order')}. Each shopper gets one e-mail.`,
    noun: 'Order',
  };
}
