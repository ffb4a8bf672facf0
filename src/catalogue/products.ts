// The JSON files are imported, not read from disk, because a deployed function has only its bundle.
import hashes from '../../content/images/hashes.json' with { type: 'json' };
import file from '../../content/products.json' with { type: 'json' };
import { parseCatalogue } from '../domain/catalogue/catalogue.schema.ts';
import { productsOf, showcaseOf } from './load.ts';
import { settings } from './settings.ts';

const catalogue = parseCatalogue(file);

/** Every product in content/products.json, including hidden ones. */
export const products = productsOf(catalogue, hashes);

export const showcase = showcaseOf(settings, catalogue, hashes);
