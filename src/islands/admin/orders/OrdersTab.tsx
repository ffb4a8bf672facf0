import { type ReactNode, useState } from 'react';
import type { TabProps } from '../parts/use-tab-data.ts';
import { OrderDetail } from './OrderDetail.tsx';
import { OrderList } from './OrderList.tsx';

export default function OrdersTab({ active }: TabProps): ReactNode {
  const [serial, setSerial] = useState<number | null>(null);
  return (
    <>
      {/* Hidden rather than removed, so that its search and page are there on the way back. */}
      <div hidden={serial !== null}>
        <OrderList active={active && serial === null} onOpen={setSerial} />
      </div>
      {serial !== null && <OrderDetail serial={serial} active={active} onBack={() => setSerial(null)} />}
    </>
  );
}
