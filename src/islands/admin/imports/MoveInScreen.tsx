import '../content/content.css';
import type { ReactNode } from 'react';
import { Group } from '../content/fields.tsx';
import { DiscountImport } from '../discounts/DiscountImport.tsx';
import { ReviewImport } from '../inbox/ReviewImport.tsx';
import { ProductImport } from './products/ProductImport.tsx';
import { RedirectImport } from './RedirectImport.tsx';
import { ShopifyImport } from './ShopifyImport.tsx';

/**
 * The screen for importing the files that an owner exports from their old shop. Each file is previewed first, and
 * can be imported twice without harm.
 */
export default function MoveInScreen(): ReactNode {
  return (
    <div className="setting-groups">
      <Group
        title="Products"
        affects="From Shopify, WooCommerce or a plain sheet, with their stock and pictures. Do this first, while the old shop is still open."
      >
        <ProductImport />
      </Group>
      <Group
        title="Redirects"
        affects="Old addresses that should lead somewhere. Those of products, collections and policies do already."
      >
        <RedirectImport />
      </Group>
      <Group
        title="Customers"
        affects="With their notes and tags. Those who agreed to mail join your list. Nobody is mailed."
      >
        <ShopifyImport kind="customers" />
      </Group>
      <Group
        title="Past orders"
        affects="To look up, and to count in each customer's figures. They move no stock."
      >
        <ShopifyImport kind="orders" />
      </Group>
      <Group title="Reviews" affects="Import them after the products that they are about.">
        <ReviewImport />
      </Group>
      <Group
        title="Discounts"
        affects="Codes that still work, with the uses that they have left. The preview lists any that you must make again."
      >
        <DiscountImport />
      </Group>
      <Group
        title="Gift cards"
        affects="Do this last, on the day that you switch: each holder is mailed a new code."
      >
        <ShopifyImport kind="giftCards" />
      </Group>
    </div>
  );
}
