// `npm run update -- ADDRESS` merges a later version into the shop in this folder, keeps content/ as it is, and prints
// the changelog's new entries. It imports nothing of the project, so that a shop which lacks this script can run it
// straight from git.
import { execFileSync, spawnSync } from 'node:child_process';

/** @type {(...args: string[]) => string} */
const git = (...args) =>
  execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity }).trim();
/** @type {(...args: string[]) => boolean} */
const succeeds = (...args) => spawnSync('git', args).status === 0;

/**
 * The commit that a shop made by `npx` came from. Such a shop shares no history with `latest`, so this is the commit of
 * `latest`'s history that is most like the shop's first.
 * @param {string} latest
 * @returns {string}
 */
function versionScaffoldedFrom(latest) {
  const first = git('rev-list', '--max-parents=0', 'HEAD').split('\n').at(-1);
  const versions = git('rev-list', latest)
    .split('\n')
    .map((commit) => ({
      commit,
      distance: git('diff', '--raw', '--no-renames', first, commit, '--', ':!content').length,
    }));
  return versions.sort((a, b) => a.distance - b.distance)[0].commit;
}

/**
 * The changelog of a commit, as one text for each version. Empty if the commit has none.
 * @param {string} commit
 * @returns {string[]}
 */
function changelogOf(commit) {
  const file = `${commit}:CHANGELOG.md`;
  if (!succeeds('cat-file', '-e', file)) return [];
  const [, ...versions] = git('show', file).split(/^(?=## )/m);
  return versions.map((entry) => entry.trim());
}

/**
 * @param {string} address
 * @returns {string} what to tell the owner
 */
function update(address) {
  if (!succeeds('cat-file', '-e', 'HEAD:content/shop.json')) {
    throw new Error(
      'Put this shop in a repository of its own first: git init && git add -A && git commit -m "My shop"',
    );
  }
  if (git('status', '--porcelain'))
    throw new Error('Commit your changes first, so that the update can be undone.');
  git('fetch', '--', address, 'HEAD');
  const latest = git('rev-parse', 'FETCH_HEAD');
  if (!succeeds('cat-file', '-e', `${latest}:tools/setup/run.mjs`))
    throw new Error(`${address} is not this shop's source.`);

  if (!succeeds('merge-base', 'HEAD', latest)) {
    const message = 'Note the version that this shop was made from';
    git(
      'merge',
      '--strategy=ours',
      '--allow-unrelated-histories',
      '-m',
      message,
      versionScaffoldedFrom(latest),
    );
  }
  if (succeeds('merge-base', '--is-ancestor', latest, 'HEAD')) return 'This shop is up to date.';

  const known = changelogOf(git('merge-base', 'HEAD', latest));
  for (const entry of changelogOf(latest)) if (!known.includes(entry)) console.log(`${entry}\n`);

  try {
    git('merge', '--no-commit', '--no-ff', latest);
  } catch (error) {
    // If MERGE_HEAD exists, the merge only stopped at conflicts. Conflicts in content/ do not matter, because the
    // shop's own content/ is restored below.
    if (!succeeds('rev-parse', '--verify', 'MERGE_HEAD')) throw error;
  }
  git('rm', '-r', '--force', '--quiet', 'content');
  git('checkout', 'HEAD', '--', 'content');

  const conflicts = git('diff', '--name-only', '--diff-filter=U');
  if (conflicts) {
    throw new Error(
      `You and the new version have both changed:\n${conflicts}\n` +
        'Settle each, then `git commit -a`. To stay as you were, `git merge --abort`.',
    );
  }
  git('commit', '-m', `Update the shop to ${latest.slice(0, 7)}`);
  return 'Updated, with content/ as it was. Try it with `npm start`, then push.';
}

try {
  const [address, ...surplus] = process.argv.slice(2);
  if (!address || address.startsWith('-') || surplus.length > 0) {
    throw new Error(
      'Usage: npm run update -- ADDRESS\n\nMerges the latest version from the git repository there.',
    );
  }
  console.log(update(address));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
