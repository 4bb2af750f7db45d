/** Bounds on everything that a stranger can make grow. Each peer opens at most one table. */
export const LIMITS = {
  /** Leaves room under 1,200 for a private game's encryption. */
  packetBytes: 1150,
  transportBytes: 1000,
  labelBytes: 96,
  labelCharacters: 56,
  caseCodeBytes: 40,
  peers: 256,
  departed: 1024,
  matches: 8,
  /** Of what a game puts into a packet. */
  termsBytes: 12,
  progressBytes: 48,
  payloadBytes: 900,
  tempo: 20,
  pledges: 4,

  /** At a table, and still finishing matches at tables that their owner has left. */
  bots: 21,
}

/** The protocol's times, in milliseconds. A fast pace does not change them. */
export const TIMING = {
  keepalive: [900, 1100],
  hellos: [0, 250, 700],
  answer: [10, 140],
  /** A change at a table is announced again this much later, in case the first packet is lost. */
  echo: 120,
  /** An attack finds one who left the room less than this long ago. */
  dodge: 200,
  relay: [20, 150],
  relayGap: 400,
  outOfContact: 5000,
  silence: 15_000,
  /** How long the missing have been silent when a provisional result is settled. */
  walkover: 25_000,
  /** How long a seat must show that it is deaf before the table is told. */
  oneWay: 1500,
  /** How long a guest is away before a bot plays for them. */
  standIn: 5000,
  /** A silent peer is dropped this soon if another has arrived under its label: its game was restarted. */
  restarted: 3300,
  /** How long a watcher stays at a table that everybody has left. */
  lastLook: 5000,
  /** A peer is woken about once a second, so a longer gap than this is sleep. */
  nap: 2000,
  /** How long a request waits for news that may be on its way. */
  requestPatience: 1500,
  /** How long a start waits for a "ready" that may be on its way. */
  lastCall: 150,
  /** How long the next match waits for the last one's result to be final, while all who played it are heard. */
  lastWord: 2000,
  /** A state that says nothing new, from one of a crowd, is left unread if another came this lately. */
  crowdGap: 1700,
  quickMerge: [150, 900],
} as const
