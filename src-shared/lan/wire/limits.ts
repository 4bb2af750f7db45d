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
  /** The unfinished ones that a state can show. */
  turfWars: 4,
  /** Above all that one seat can do in the longest turf war. */
  logEntries: 2000,
  runEntries: 100,
  tickets: 4,
  sightings: 1024,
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
  killRepeat: 100,
  killPatience: 3000,
  dodge: 200,
  collect: 200,
  relay: [20, 150],
  relayGap: 400,
  outOfContact: 5000,
  silence: 15_000,
  /** After a goodbye with no ending, the time for one to turn up from someone else. */
  afterGoodbye: 2000,
  /** How long the missing have been silent when a provisional result is settled. */
  walkover: 25_000,
  /** How long a walkover with witnesses outlasts a dispute, and how long a lost one stays on show. */
  walkoverDefence: 900,
  walkoverNotice: 300,
  /** How long a seat must show that it is deaf before the table is told. */
  oneWay: 1500,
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
  /** In a turf war, when an attack or a death is sent again. Eight losses between the two still credit a kill in 300 ms. */
  attackRepeats: [35, 70, 105, 140, 175, 210, 245, 280, 640],
  /** How old an attack may be when it is judged. */
  staleAttack: 1500,
  /** How long a gap in a seat's log is left to that seat to fill. */
  standIn: 1200,
  /** How long the end of a turf war waits for the others' last entries. */
  lastEntries: 2500,
  quickMerge: [150, 900],
} as const
