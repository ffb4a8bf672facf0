import type { BackupSummary } from '../../src/domain/backups/backup.stored.ts';
import { readFilePiece, readManifest } from '../../src/server/recovery/backups.ts';
import { takeBackup, type OnProgress } from '../../src/server/recovery/take-backup.ts';
import type { Shop } from '../../src/server/shop.ts';
import { writeBackupFile } from './backup-file.ts';

/** Takes a backup, as the admin does, and saves it to a new file. */
export async function saveBackup(shop: Shop, file: string, onProgress?: OnProgress): Promise<BackupSummary> {
  const summary = await takeBackup(shop, 'asked', onProgress);
  const manifest = await readManifest(shop, summary.id);
  async function* pieces(): AsyncIterable<string> {
    for (let piece = 0; piece <= manifest.parts.length; piece++) yield readFilePiece(shop, manifest, piece);
  }
  await writeBackupFile(file, pieces());
  return summary;
}
