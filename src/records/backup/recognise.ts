export const BACKUP_KIND = 'Freefall Arcade backup';

/** Whether a file that starts with this text is meant as a backup: a JSON object, and not a title such as `{WIP}`. */
export function looksLikeBackup(start: string): boolean {
  return /^\s*\{\s*"[^"\n]*"\s*:/.test(start);
}
