/** Of any file that a player opens. Some kinds of file have a lower limit of their own. */
export const LARGEST_PLAYER_FILE = 8 * 1024 * 1024

export const LARGEST_BACKUP = 256 * 1024 * 1024
export const BACKUP_FORMAT = 'wumpus-noir-backup'
/** A file's limit is known from so many of its first bytes. */
export const HEAD_BYTES = 256

export const startsAsBackup = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)).includes(`"${BACKUP_FORMAT}"`)

export const limitFor = (head: Uint8Array): number =>
  startsAsBackup(head) ? LARGEST_BACKUP : LARGEST_PLAYER_FILE
