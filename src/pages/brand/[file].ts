import { basename } from 'node:path';
import type { APIContext } from 'astro';
import { brand, type BrandFile } from '../../catalogue/brand.ts';

export function getStaticPaths(): { params: { file: string }; props: BrandFile }[] {
  return Object.values(brand).map((props) => ({ params: { file: basename(props.path) }, props }));
}

export function GET({ props: { data, info } }: APIContext<BrandFile>): Response {
  return new Response(new Uint8Array(data), { headers: { 'Content-Type': `image/${info.format}` } });
}
