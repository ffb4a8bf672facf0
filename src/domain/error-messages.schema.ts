import type { z } from 'zod';
import { countOf } from './words.ts';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

/**
 * Words a Zod issue in plain English, to follow the field's name: "is required", "must be a number". It is
 * used wherever a schema has no message of its own.
 */
export function plainErrorMessage(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? 'a set of fields'}`;
    case 'too_small':
      return bound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'too_big':
      return bound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'invalid_value':
      return `must be ${issue.values.map(String).join(' or ')}`;
    case 'unrecognized_keys':
      return `has a field that is not known: ${issue.keys.join(', ').slice(0, 100)}`;
    default:
      return 'is not valid';
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  const noun = { string: 'character', array: 'item' }[origin];
  if (!noun) return `must be ${relation} ${limit}`;
  return relation === 'at least' && limit === 1
    ? 'must not be empty'
    : `must have ${relation} ${countOf(Number(limit), noun)}`;
}
