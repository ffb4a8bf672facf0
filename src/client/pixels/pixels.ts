import { parseDollars } from '../../domain/money.ts';
import { subtotalOf } from '../../domain/pricing/pricing.ts';
import { connectedNetworks, isPrivateAddress, OPT_OUT } from '../../domain/traffic/pixel-pages.ts';
import { STAFF_MARK } from '../../protocol.ts';
import { idle } from '../idle.ts';
import { START, type PixelEvent, type Sale, type Send } from './networks.ts';

const REPORTED = 'reported-orders';
const ORDERS_REMEMBERED = 20;

let senders: Send[] | undefined;

function mayTrack(): boolean {
  // The networks' scripts report the referrer as well as this page's URL, so neither may be a private shop URL.
  const addresses = [location.href, document.referrer].flatMap((address) => URL.parse(address) ?? []);
  if (addresses.some((url) => url.origin === location.origin && isPrivateAddress(url))) return false;
  try {
    return (
      !Reflect.get(navigator, 'globalPrivacyControl') && !localStorage[OPT_OUT] && !localStorage[STAFF_MARK]
    );
  } catch {
    // Do not track a browser that blocks storage, since it could not remember an opt-out.
    return false;
  }
}

export async function report(event: PixelEvent, given?: Sale): Promise<void> {
  if (document.readyState !== 'complete') await new Promise((loaded) => addEventListener('load', loaded));
  await idle();
  if (!mayTrack()) return;
  const ids = import.meta.env.PIXELS;
  senders ??= connectedNetworks(ids).map((network) => START[network](ids[network] ?? ''));

  const sale = given ?? productOnPage();
  if (!sale || (sale.orderNumber && !isFirstReportOf(sale.orderNumber))) return;
  for (const send of senders) send(event, sale, (sale.total ?? subtotalOf(sale.lines)) / 100);
}

function isFirstReportOf(orderNumber: string): boolean {
  const reported = localStorage.getItem(REPORTED)?.split(' ') ?? [];
  if (reported.includes(orderNumber)) return false;
  localStorage.setItem(REPORTED, [...reported, orderNumber].slice(-ORDERS_REMEMBERED).join(' '));
  return true;
}

/** The product that this page is about, if it is a product's page. */
function productOnPage(): Sale | null {
  const form = document.querySelector<HTMLElement>('.product [data-add]');
  if (!form) return null;
  const { sku, productId, name } = JSON.parse(form.dataset.add ?? '');
  const price = form.querySelector('.product__add .figure')?.textContent.replace(/[$,]/g, '') ?? '';
  return {
    lines: [{ sku: sku ?? String(productId), name, quantity: 1, unitPrice: parseDollars(price) ?? 0 }],
  };
}
