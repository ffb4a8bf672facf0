// `run.mjs [--for-build | --with=TOOL] COMMAND ...` runs COMMAND under a recent enough Node, with all that it needs
// installed. This folder is plain JavaScript without dependencies, because it must start on an old Node in a bare
// clone.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { ensureDependencies, ensureTool } from './dependencies.mjs';
import { ensureNode } from './node.mjs';
import { root } from './project.mjs';

const words = process.argv.slice(2);
const option = words[0].startsWith('--') ? words.shift() : '';
const [command, ...args] = words;

/** @param {string} folder */
function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

process.env.ASTRO_TELEMETRY_DISABLED ??= '1';
// With a compile cache, Node compiles each module and strips its types only once, and not in every process.
process.env.NODE_COMPILE_CACHE ??= join(root, 'node_modules', '.cache', 'node');
addToPath(ensureNode());
addToPath(ensureDependencies({ forBuild: option === '--for-build' }));
if (option.startsWith('--with=')) addToPath(ensureTool(option.slice('--with='.length)));

const child = spawn(command, args, { cwd: root, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
