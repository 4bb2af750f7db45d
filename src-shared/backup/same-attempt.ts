import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Attempt } from '../solo/attempt'

// Two records with one id: an attempt and its earlier self, or two ways in which it went on, each on its own device.

/** Help is a step too, so that going further without it does not wipe it out. */
const stepsOf = ({ record }: Attempt): string[] => [
  `${record.case} ${record.started}`,
  ...[
    ...record.help.map(({ kind, turn }) => ({ turn, step: kind })),
    ...record.actions.map((action, turn) => ({ turn, step: JSON.stringify(action) })),
  ]
    .sort((a, b) => a.turn - b.turn)
    .map(({ step }) => step),
]

const progressOf = ({ record, filing, awaitsVerdict }: Attempt) => [
  record.actions.length + record.help.length,
  filing.last,
  Number(!awaitsVerdict),
  JSON.stringify([record, filing]),
]

/**
 * Whether the one that is `brought` takes the id from the one that is `held`. If they have parted ways, the other
 * takes `forkId`. It is the same on every device, and however far either has gone since.
 */
export function settle(held: Attempt, brought: Attempt): { replaces: boolean; forkId?: string } {
  const [ours, theirs] = [stepsOf(held), stepsOf(brought)]
  const parting = ours.findIndex((step, at) => at < theirs.length && step !== theirs[at])
  if (parting < 0) {
    const [before, after] = [progressOf(held), progressOf(brought)]
    const at = before.findIndex((measure, at) => measure !== after[at])
    return { replaces: at >= 0 && after[at]! > before[at]! }
  }
  const replaces = theirs[parting]! < ours[parting]!
  const way = (replaces ? ours : theirs).slice(0, parting + 1)
  return { replaces, forkId: `fork-${bytesToHex(sha256(utf8ToBytes(way.join()))).slice(0, 16)}` }
}
