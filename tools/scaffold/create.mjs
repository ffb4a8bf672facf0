#!/usr/bin/env node
// `npx plain-sight-shop my-shop`: copies this project into a new folder. It is plain JavaScript without
// dependencies, because npx may run it on an old Node.
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { exitWith, root } from '../setup/project.mjs';
import { spareOf, SPARES, UNPACKABLE } from './spares.mjs';

const { name: command, files } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const [folder, ...surplus] = process.argv.slice(2);

if (!folder || folder.startsWith('-') || surplus.length > 0) {
  exitWith(`Usage: npx ${command} FOLDER\n\nMakes a shop of your own in a new or empty folder.`);
}
const shop = resolve(folder);
if (existsSync(shop) && (!statSync(shop).isDirectory() || readdirSync(shop).length > 0)) {
  exitWith(`${shop} exists and is not an empty folder, so nothing was written. Choose another name.`);
}
if (!UNPACKABLE.map(spareOf).every(existsSync)) {
  exitWith('This package lacks its locked dependencies, because npm packed it without running "prepare".');
}

try {
  for (const name of ['package.json', ...files]) {
    cpSync(join(root, name), join(shop, name), { recursive: true, filter: (path) => path !== SPARES });
  }
  for (const name of UNPACKABLE) cpSync(spareOf(name), join(shop, name));
} catch (error) {
  exitWith(`The shop could not be written to ${shop}: ${error.message}`);
}

console.log(`Your shop is in ${shop}. To open it:

  cd ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}
  npm start

Then make it yours in content/, and go live with docs/deploy.md.`);
