// Replaces Vite's preload helper for dynamic imports. Every page loads the helper, and Vite's is four times the
// size of this one.

const requested = new Map<string, Promise<unknown>>();

/** Fetches all the `files` of a dynamic import at once, and runs the import when its styles have arrived. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
): Promise<Module> {
  await Promise.all(files.map((file) => requested.get(file) ?? request(file)));
  return load();
}

function request(file: string): Promise<unknown> {
  const isStyle = file.endsWith('.css');
  const link = Object.assign(document.createElement('link'), {
    rel: isStyle ? 'stylesheet' : 'modulepreload',
    href: `/${file}`,
  });
  const loaded = new Promise((resolve, reject) => {
    if (!isStyle) return resolve(null);
    link.onload = resolve;
    link.onerror = () => (requested.delete(file), reject(new Error(`${file} could not be loaded`)));
  });
  requested.set(file, loaded);
  document.head.append(link);
  return loaded;
}
