/** Made by build/system-notes.ts. By folder, and then by system. */
declare module 'virtual:system-notes' {
  export const SYSTEM_NOTES: Partial<Record<string, Partial<Record<string, { does: string; file: string }>>>>;
}
