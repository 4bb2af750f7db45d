import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { accept, refuse, type Result } from '../result'

const LONGEST_SEED = 200

const TOO_LONG = refuse('seed-too-long', `A seed has at most ${LONGEST_SEED} characters.`)

/** The 64 bits that a seed stands for. Letter case, Unicode form and spare white space do not matter. */
export function hashSeed(seed: string): Result<string> {
  const tidy = seed.trim().replace(/\s+/g, ' ').normalize('NFC')
  if (tidy.length > 2 * LONGEST_SEED || [...tidy].length > LONGEST_SEED) return TOO_LONG
  // Going through upper case folds the pairs that lower case alone misses, such as ß and SS.
  const folded = tidy.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC')
  return accept(bytesToHex(sha256(utf8ToBytes(folded)).subarray(0, 8)))
}
