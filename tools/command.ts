import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CommandError } from './command-error.ts';

/** A command that takes one argument and some flags. */
interface Command<Flag extends string> {
  usage: string;
  flags: readonly Flag[];
  /** Runs the command, and returns the text to print. */
  run(argument: string, flags: ReadonlySet<Flag>): Promise<string>;
}

export async function runCommand<Flag extends string>(command: Command<Flag>): Promise<void> {
  if (existsSync('.env')) process.loadEnvFile();
  try {
    console.log(await parseAndRun(command));
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * Resolves a path against the folder where the user typed the command. npm runs scripts in the project's
 * root, and puts the original folder in INIT_CWD.
 */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

async function parseAndRun<Flag extends string>({ usage, flags, run }: Command<Flag>): Promise<string> {
  const { values, positionals } = parseArgs({ strict: false });
  if (values.help) return usage;
  const [argument, ...surplus] = positionals;
  const given = new Set(flags.filter((flag) => values[flag] === true));
  if (!argument || surplus.length > 0 || Object.keys(values).length > given.size)
    throw new CommandError(usage);

  // Without "--", npm takes a flag as its own and only sets an environment variable. Stop in that case:
  // ignoring the flag could turn a dry run into a real one, or reach the wrong shop.
  const takenByNpm = flags.find(
    (flag) => !given.has(flag) && process.env[`npm_config_${flag.replace('-', '_')}`],
  );
  if (takenByNpm)
    throw new CommandError(
      `npm kept --${takenByNpm} for itself. Put "--" after the command's name.\n\n${usage}`,
    );
  return run(argument, given);
}
