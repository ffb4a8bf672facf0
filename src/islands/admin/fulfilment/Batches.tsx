import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { admin } from '../../../client/admin/admin-api.ts';
import { read, refusal, send } from '../../../client/api.ts';
import { download } from '../../../client/admin/download.ts';
import { toast } from '../../../client/toast.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import type { OrderRow } from '../../../domain/orders/list/order-index.stored.ts';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import { countOf } from '../../../domain/words.ts';
import { useSave } from '../data/use-save.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { PackingSlips, type Slip } from './PackingSlips.tsx';
import { TrackingFile } from './TrackingFile.tsx';
import { useTrackingUpload } from './use-tracking-upload.ts';

interface Props {
  selected: readonly Pick<OrderRow, 'serial' | 'number'>[];
  /** The "Select all" checkbox, shown first in the toolbar. */
  children: ReactNode;
}

/**
 * The toolbar for shipping the selected orders: print slips, download a file for buying labels, and upload
 * the tracking numbers.
 */
export function ShipBatch({ selected, children }: Props): ReactNode {
  const [slips, setSlips] = useState<Slip[]>([]);
  const [waiting, setWaiting] = useState<{ number: string; reason: string }[]>([]);
  const tracking = useTrackingUpload();
  const serials = selected.map(({ serial }) => serial).join();

  /**
   * Fetches the selected orders and returns those that are ready to ship. A colleague may have shipped or
   * cancelled some since the list was loaded.
   */
  async function loadReady(): Promise<PackingOrder[]> {
    const orders = await read(() => admin.slips.$get({ query: { serials } }));
    const ready = orders.filter(
      ({ items, wait, waitsForPickUp }) => items.length > 0 && !wait && !waitsForPickUp,
    );
    const reasonFor = (order?: PackingOrder): string => {
      if (!order) return 'It could not be read.';
      return order.waitsForPickUp
        ? 'It is packed already, and waits to be collected.'
        : (order.wait ?? 'Nothing of it is to ship any more.');
    };
    setWaiting(
      selected
        .filter(({ serial }) => !ready.some((order) => order.serial === serial))
        .map(({ serial, number }) => ({
          number,
          reason: reasonFor(orders.find((order) => order.serial === serial)),
        })),
    );
    if (ready.length === 0) throw refusal('None of these is ready to ship.');
    return ready;
  }

  async function printSlips(): Promise<void> {
    const ready = await loadReady();
    flushSync(() => setSlips(ready.map((order) => ({ order, items: order.items }))));
    print();
  }

  async function downloadLabels(): Promise<void> {
    await loadReady();
    await download(admin['labels.csv'].$get({ query: { serials } }), 'labels.csv');
  }

  return (
    <>
      <div className="toolbar">
        {children}
        <ActionForm action="Print Slips" disabled={!serials} submit={printSlips} />
        <ActionForm action="Download for Labels" quiet disabled={!serials} submit={downloadLabels} />
        <FileButton onFile={(file) => void tracking.read(file)}>Upload Tracking</FileButton>
      </div>
      <LeftOutOrders orders={waiting} />
      <TrackingFile {...tracking} />
      <PackingSlips slips={slips} />
    </>
  );
}

export function DeliverBatch({ selected, children }: Props): ReactNode {
  const save = useSave();
  const [refused, setRefused] = useState<{ number: string; reason: string }[]>([]);

  async function deliver(): Promise<void> {
    const numbers = selected.map(({ number }) => number);
    const outcomes = await save(send(() => admin.deliveries.$post({ json: { numbers } })));
    setRefused(outcomes.refused);
    toast(`${countOf(numbers.length - outcomes.refused.length, 'order')} delivered`);
  }

  return (
    <>
      <div className="toolbar">
        {children}
        <ActionForm action="Mark Delivered" disabled={selected.length === 0} submit={deliver} />
      </div>
      <LeftOutOrders orders={refused} />
    </>
  );
}

function LeftOutOrders({ orders }: { orders: readonly { number: string; reason: string }[] }): ReactNode {
  return (
    <Notice>
      {orders.length > 0 && (
        <span className="text">
          {orders.map(({ number, reason }) => `${number} is left out. ${reason}`).join('\n')}
        </span>
      )}
    </Notice>
  );
}
