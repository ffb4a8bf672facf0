import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CommandError } from './command-error.ts';

/** A command that takes one argument and some flags. */
interface Command<Flag extends string> {
  usage: string;
  /** A word that must come before the argument, such as "import". */
  verb?: string;
  flags: readonly Flag[];
  /** The flags that may also be written as --flag=VALUE. */
  flagsWithValue?: readonly NoInfer<Flag>[];
  /** Runs the command, and returns the text to print. */
  run(argument: string, flags: ReadonlyMap<Flag, string | true>): Promise<string>;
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

async function parseAndRun<Flag extends string>(command: Command<Flag>): Promise<string> {
  const { usage, verb, flags, flagsWithValue, run } = command;
  const { values, positionals } = parseArgs({ strict: false });
  if (values.help) return usage;
  if (verb && positionals.shift() !== verb) throw new CommandError(usage);
  const [argument, ...surplus] = positionals;
  const given = new Map<Flag, string | true>();
  for (const flag of flags) {
    const value = values[flag];
    if (value === true || (value && flagsWithValue?.includes(flag))) given.set(flag, value);
  }
  if (!argument || surplus.length > 0 || Object.keys(values).length > given.size)
    throw new CommandError(usage);

  // Stop if npm swallowed one of the flags. Running without it could turn a dry run into a real one, or act on the
  // wrong shop.
  const takenByNpm = flags.find((flag) => !given.has(flag) && isTakenByNpm(flag));
  if (takenByNpm)
    throw new CommandError(
      `npm kept --${takenByNpm} for itself. Put "--" after the command's name.\n\n${usage}`,
    );
  return run(argument, given);
}

/**
 * Whether npm swallowed this flag. Unless "--" comes before a flag, npm does not pass it to the script, and only
 * sets an npm_config_* environment variable.
 */
function isTakenByNpm(flag: string): boolean {
  // npm 11 reads --replace as short for --replace-registry-host, and the next flag, if any, as its value.
  if (flag === 'replace' && /^(true$|-)/.test(process.env.npm_config_replace_registry_host ?? ''))
    return true;
  return Boolean(process.env[`npm_config_${flag.replace('-', '_')}`]);
}
