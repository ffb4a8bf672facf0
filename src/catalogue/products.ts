// The JSON files are imported, not read from disk, because a deployed function has only its bundle.
import file from '../../content/products.json' with { type: 'json' };
import hashesFile from '../../content/images/hashes.json' with { type: 'json' };
import { parseCatalogue } from '../domain/catalogue/catalogue.schema.ts';
import type { Hashes } from '../domain/content/pictures.ts';
import { productsOf } from './load.ts';

export const catalogue = parseCatalogue(file);

export const hashes: Hashes = hashesFile;

/** Every product in content/products.json, including hidden ones. */
export const products = productsOf(catalogue, hashes);
