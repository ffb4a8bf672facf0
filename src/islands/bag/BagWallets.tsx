import { useStore } from '@nanostores/react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import { $publishableKey, bagSettled } from '../../client/bag.ts';
import type { ShownOrder } from '../payment/sheet-contents.ts';

// If the code for the wallet buttons fails to load, the bag is shown without them.
const Wallets = lazy(() =>
  import('../payment/Wallets.tsx').then(
    (module) => ({ default: module.Wallets }),
    () => ({ default: () => null }),
  ),
);

/**
 * The bag's buttons for Apple Pay, Google Pay and Link. Their code and Stripe's script are loaded the first
 * time that the bag is open with items in it.
 */
export function BagWallets({ shown, isOpen }: { shown: ShownOrder; isOpen: boolean }): ReactNode {
  const publishableKey = useStore($publishableKey);
  const [wasOpened, setWasOpened] = useState(isOpen);
  if (isOpen && !wasOpened) setWasOpened(true);
  if (!wasOpened || !publishableKey) return null;
  return (
    <Suspense>
      <Wallets
        publishableKey={publishableKey}
        shown={shown}
        hold={() => bagSettled().then(() => send(() => api.checkout.$post({ json: {} })))}
      />
    </Suspense>
  );
}
