import { frontAndBack } from '../../domain/catalogue/picture.ts';
import { pricePaid } from '../../domain/catalogue/prices.ts';
import { productPath, type Product } from '../../domain/catalogue/product.ts';
import { formatDayAndTime } from '../../domain/dates.ts';
import type { DropPlan } from '../../domain/drops/drop.stored.ts';
import type { Drop } from '../../domain/drops/drops.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import { describeMinutes, paragraphsOf } from '../../domain/words.ts';
import { composeEmail, postalAddress, type Block } from '../mail/compose.ts';
import type { Shop } from '../shop.ts';
import { ONE_TIME_NOTE } from '../stock/back-in-stock.ts';
import { listFooter } from '../subscribers/emails.ts';
import { dropLink } from './plans.ts';

const MAX_SHOWN = 12;

/**
 * The e-mail that announces a drop (a timed product release) beforehand. A mailing-list subscriber (`fromList`)
 * gets staff's text and any early-access link. Someone on a product's waitlist gets only the time and the
 * products.
 */
export function upcomingDropEmail(
  shop: Shop,
  to: string,
  drop: Drop<Product>,
  fromList?: { plan: DropPlan; leaveKey: string },
): Email {
  const { name, timeZone } = shop.settings;
  const [only, another] = drop.products;
  const title = `${only && !another ? only.name : `The next ${name} drop`} opens ${formatDayAndTime(drop.opensAt, timeZone)}`;
  const { text = '', withEarlyLink = false, subject, picture } = fromList?.plan.announcement ?? {};
  const pass = withEarlyLink ? fromList?.plan : undefined;
  return composeEmail(shop, {
    to,
    subject: subject || title,
    title,
    cover: picture,
    blocks: [
      ...paragraphsOf(text).map((paragraph) => ({ paragraph })),
      ...(pass
        ? [{ paragraph: `The link below lets you in ${describeMinutes(pass.earlyMinutes)} early.` }]
        : []),
      { link: pass ? 'Get early access' : 'See the drop', href: dropLink(shop, drop, pass) },
      productTiles(drop.products, (product) => dropLink(shop, { ...drop, products: [product] }, pass)),
      ...(fromList ? listFooter(shop, fromList.leaveKey) : [ONE_TIME_NOTE, ...postalAddress(shop.settings)]),
    ],
  });
}

/**
 * The "has dropped" e-mail, for someone who joined the waitlist too late to be notified before the release.
 */
export function releasedDropEmail(shop: Shop, to: string, product: Product): Email {
  const title = `${product.name} has dropped`;
  return composeEmail(shop, {
    to,
    subject: `${title} at ${shop.settings.name}`,
    title,
    blocks: [
      { link: 'See it', href: shop.siteUrl + productPath(product.id) },
      productTiles([product], ({ id }) => shop.siteUrl + productPath(id)),
      ONE_TIME_NOTE,
      ...postalAddress(shop.settings),
    ],
  });
}

function productTiles(products: readonly Product[], linkTo: (product: Product) => string): Block {
  return {
    tiles: products.slice(0, MAX_SHOWN).map((product) => ({
      name: product.name,
      caption: formatMoney(pricePaid(product)),
      href: linkTo(product),
      picture: frontAndBack(product.pictures, null).front,
    })),
  };
}
