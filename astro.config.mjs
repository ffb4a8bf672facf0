import { checkContent } from './tools/build/check-content.ts';
import { messageOf } from './tools/command-error.ts';

// The configuration imports content/, so a mistake there is looked for first. Astro would show only a stack trace.
try {
  checkContent();
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}

export default (await import('./tools/build/astro-config.mjs')).default;
