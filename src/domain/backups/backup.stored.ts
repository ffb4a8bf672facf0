import { z } from 'zod';

/**
 * One part of a backup, holding up to about a megabyte of stored documents. Later backups reuse the part for as
 * long as none of its documents changes.
 */
const storedPart = z.strictObject({
  id: z.string(),
  /** For each document in the part, a short hash of its key and etag. */
  fingerprints: z.array(z.string()),
  orders: z.int(),
  bytes: z.int(),
  sha256: z.string(),
});

const described = {
  id: z.string(),
  takenAt: z.number(),
  reason: z.enum(['nightly', 'asked', 'before-restore']),
};

/** The parts that make up one backup. The first holds the stock. */
export const storedManifest = z.strictObject({
  ...described,
  /** When the stock was read. Earlier than `takenAt` if the stock was unreadable, and an older copy was kept. */
  stockReadAt: z.number(),
  /** The highest storage format version among the backup's documents. */
  highestFormat: z.int(),
  parts: z.array(storedPart),
});

/** A summary of each backup, newest first. */
export const storedBackupList = z.array(
  z.strictObject({
    ...described,
    documents: z.int(),
    orders: z.int(),
    bytes: z.int(),
    partIds: z.array(z.string()),
  }),
);

export type Part = z.infer<typeof storedPart>;
export type Manifest = z.infer<typeof storedManifest>;
export type BackupSummary = z.infer<typeof storedBackupList>[number];
