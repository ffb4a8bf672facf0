// `side-by-side.mjs "COMMAND" ...` runs the commands at once, prints each one's output whole, and fails if any does.
import { exec } from 'node:child_process';

for (const command of process.argv.slice(2)) {
  exec(`(${command}) 2>&1`, { maxBuffer: Infinity }, (error, output) => {
    process.stdout.write(`${error ? 'Failed' : 'Passed'}: ${command}\n${output}`);
    if (error) process.exitCode = 1;
  });
}
