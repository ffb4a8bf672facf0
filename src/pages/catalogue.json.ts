import { builtProducts } from '../catalogue/built.ts';
import { listingOf } from '../domain/catalogue/listing.ts';

export function GET(): Response {
  return Response.json(builtProducts.map(listingOf));
}
