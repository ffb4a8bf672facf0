// Imported as modules, because a deployed function has no files but its bundle.
import hashes from '../../content/images/hashes.json' with { type: 'json' };
import file from '../../content/products.json' with { type: 'json' };
import { loadProducts } from './load.ts';

/** Every product in content/, hidden ones too. */
export const products = loadProducts(file, hashes);
