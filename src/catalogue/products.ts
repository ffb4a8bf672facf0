// Imported as modules, because a deployed function has no files but its bundle.
import hashes from '../../content/images/hashes.json' with { type: 'json' };
import file from '../../content/products.json' with { type: 'json' };
import { parseCatalogue } from '../domain/catalogue/catalogue.schema.ts';
import { productsOf, showcaseOf } from './load.ts';
import { settings } from './settings.ts';

const catalogue = parseCatalogue(file);

/** Every product in content/, hidden ones too. */
export const products = productsOf(catalogue, hashes);

export const showcase = showcaseOf(settings, catalogue, hashes);
