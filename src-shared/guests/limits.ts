export const GUEST_LIMITS = {
  guests: 16,
  screens: 4,
  messageBytes: 4096,
  messagesASecond: 20,
  /** What may wait for a browser that does not read. The longest replay is a fifth of this. */
  queuedBytes: 2 ** 20,
  connections: 512,
}

/** In milliseconds. */
export const GUEST_TIMES = {
  /** Each end hears from the other this often, so that a dead line is noticed. */
  pulse: 1000,
  /** A page that has heard nothing for this long calls again. */
  pageSilence: 3000,
  /** The host hangs up on a line that has been dead for this long, or on which nobody has entered. */
  hostSilence: 8000,
  /** After hanging up, the host gives its farewell this long to leave. */
  parting: 1000,
  /** The table is told of a line that has been down for this long, which a reload is not. */
  shownAway: 2000,
  /** When every place is taken, one who has been away for this long gives way to a newcomer. */
  givesWay: 600_000,
  /** If no other machine has called by then, something is probably in the way. */
  unreached: 20_000,
}

export type GuestTimes = typeof GUEST_TIMES
