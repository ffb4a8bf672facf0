// A Netlify build plugin that saves a snapshot of the shop's stored data for the build to read. It has to be
// a plugin, because plugins get Netlify Blobs credentials and the build command does not.
import { join } from 'node:path';
import { writeSnapshot } from './write.ts';

export async function onPreBuild({ constants, netlifyConfig, utils }) {
  if (constants.IS_LOCAL && !constants.SITE_ID) {
    console.log('This folder is not linked to a Netlify site, so pages show the opening stock.');
    return;
  }
  const file = join(process.cwd(), '.netlify', 'snapshot.json');
  try {
    await writeSnapshot(process.env.CONTEXT, file);
  } catch (error) {
    utils.build.failBuild('The live stock could not be read, so the published site stays as it is.', {
      error,
    });
  }
  netlifyConfig.build.environment.SHOP_SNAPSHOT = file;
}
