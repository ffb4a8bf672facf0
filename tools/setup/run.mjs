// Runs a command under a recent enough Node, with the locked dependencies installed.
// This folder is plain JavaScript without dependencies, because it must start on an old Node in a bare clone.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { ensureDependencies } from './dependencies.mjs';
import { ensureNode } from './node.mjs';
import { root } from './project.mjs';

const [command, ...args] = process.argv.slice(2);

process.env.PATH = [ensureNode(), join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
process.env.ASTRO_TELEMETRY_DISABLED ??= '1';
ensureDependencies();

const child = spawn(command, args, { cwd: root, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
