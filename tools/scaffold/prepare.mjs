// Copies the files that npm cannot pack to names that it can. npm runs this before it packs the project,
// whether from a folder or from a git URL.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/project.mjs';
import { spareOf, UNPACKABLE } from './spares.mjs';

for (const name of UNPACKABLE) cpSync(join(root, name), spareOf(name));
