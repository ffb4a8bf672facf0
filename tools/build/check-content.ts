import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSettings } from '../../src/domain/settings.schema.ts';
import { CommandError, messageOf } from '../command-error.ts';

/**
 * Throws a CommandError that names the file and the cause if a JSON file in content/ has a syntax error, or if
 * shop.json has a bad setting. Call it before importing those files, since a failed import gives a stack trace.
 */
export function checkContent(project = '.'): void {
  for (const path of globSync('content/*.json', { cwd: project })) {
    const text = new TextDecoder().decode(readFileSync(join(project, path)));
    let parsed: unknown;
    try {
      parsed = JSON.parse(text);
    } catch (error) {
      const advice = /,\s*[\]}]/.test(text)
        ? ' Remove the comma after the last item of a list or a group.'
        : '';
      throw new CommandError(`${path} is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}.${advice}`);
    }
    try {
      if (path.endsWith('shop.json')) parseSettings(parsed);
    } catch (error) {
      throw new CommandError(messageOf(error));
    }
  }
}
