/** Of any file that a player opens. Some kinds of file have a lower limit of their own. */
export const LARGEST_PLAYER_FILE = 8 * 1024 * 1024
