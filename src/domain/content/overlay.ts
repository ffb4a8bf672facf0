import type { Attribution } from '../history.ts';
import { notAllowed } from '../refusal.ts';
import { withOverlay, type Content } from './content.ts';
import { describeChanges } from './describe-changes.ts';
import { patchBetween } from './merge-patch.ts';
import type { Overlay } from './overlay.stored.ts';

export const NO_OVERLAY: Overlay = { revision: 0, patch: {}, history: [] };

const SAVES_KEPT = 50;
const CHANGES_NAMED = 6;

/**
 * Records a save in the overlay, which holds staff's changes as a patch over `files` (the content of content/).
 * The new patch turns `files` into `wanted`, and the history gains an entry that can undo the save.
 */
export function withSave(
  overlay: Overlay,
  files: Content,
  wanted: Content,
  { at, by }: Attribution,
): Overlay {
  const current = withOverlay(files, overlay.patch);
  const changes = describeChanges(current, wanted);
  if (changes.length === 0) return overlay;
  const more = changes.length > CHANGES_NAMED ? [`and ${changes.length - CHANGES_NAMED} more`] : [];
  const text = [...changes.slice(0, CHANGES_NAMED), ...more].join('; ');
  return {
    revision: overlay.revision + 1,
    patch: patchBetween(files, wanted),
    history: [...overlay.history, { at, by, text, undo: patchBetween(wanted, current) }].slice(-SAVES_KEPT),
  };
}

/** The content as it was at an earlier revision. */
export function contentAt(overlay: Overlay, files: Content, revision: number): Content {
  const steps = overlay.revision - revision;
  if (steps < 0 || steps > overlay.history.length) notAllowed('That version is no longer kept.');
  return overlay.history
    .toReversed()
    .slice(0, steps)
    .reduce((content, { undo }) => withOverlay(content, undo), withOverlay(files, overlay.patch));
}
