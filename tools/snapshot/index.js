// A Netlify build plugin that saves a snapshot of the shop's stored data for the build to read. It has to be
// a plugin, because plugins get Netlify Blobs credentials and the build command does not.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { reportFailure } from './failure.ts';
import { writeSnapshot } from './write.ts';

const file = join(process.cwd(), '.netlify', 'snapshot.json');
/** The functions import this file, which is how they get the same settings as the pages. */
const PUBLISHED = 'src/catalogue/published.json';
let snapshot;

export async function onPreBuild({ constants, netlifyConfig, utils }) {
  if (constants.IS_LOCAL && !constants.SITE_ID) {
    console.log('This folder is not linked to a Netlify site, so pages show the opening stock.');
    return;
  }
  try {
    snapshot = await writeSnapshot(process.env.CONTEXT, file);
  } catch (error) {
    utils.build.failBuild('The live stock could not be read, so the published site stays as it is.', {
      error,
    });
  }
  await rm(`${file}.failure`, { force: true });
  await writeFile(PUBLISHED, JSON.stringify(snapshot.patch));
  netlifyConfig.build.environment.SHOP_SNAPSHOT = file;
}

export async function onError({ error }) {
  if (!snapshot || process.env.CONTEXT !== 'production') return;
  await reportFailure(snapshot.changes, await readFile(`${file}.failure`, 'utf8').catch(() => error.message));
}

export async function onEnd() {
  await writeFile(PUBLISHED, '{}\n');
}
