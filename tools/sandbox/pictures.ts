import { hash } from 'node:crypto';
import sharp from 'sharp';

/**
 * Stands in for every other site from which the shop copies a picture. It draws a plain garment, in one of twelve
 * colours, chosen by the address. An address with "missing" in it is answered with 404.
 */
export async function standInPicture(address: string): Promise<Response> {
  if (address.includes('missing')) return new Response(null, { status: 404 });
  const hue = (Number.parseInt(hash('md5', address).slice(0, 4), 16) % 12) * 30;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="500">
    <rect width="400" height="500" fill="#e6e2da"/>
    <path d="M150 110q50 40 100 0l100 55-32 68-38-16v183H120V217l-38 16-32-68z" fill="hsl(${hue},28%,38%)"/>
  </svg>`;
  const png = await sharp(Buffer.from(drawing)).png().toBuffer();
  return new Response(new Uint8Array(png), { headers: { 'Content-Type': 'image/png' } });
}
