import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { accept, refuse, type Result } from '../base/result'
import { INVISIBLE } from '../base/text'

const LONGEST_SEED = 200

const TOO_LONG = refuse('seed-too-long', `A seed has at most ${LONGEST_SEED} characters.`)

/** Where a character with no shape of its own changes that of its neighbours, and so can be seen. */
const SHAPING = [
  /(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]|\uFE0F(?=\u20E3)/u, // An emoji's style
  /(?<=\p{Extended_Pictographic}|\p{Emoji_Modifier}|\uFE0F)\u200D(?=\p{Extended_Pictographic})/u, // A joined emoji
  /\u{1F3F4}[\u{E0020}-\u{E007F}]+/u, // A region's flag
  /(?<=[\p{Script=Arabic}\p{Mn}])[\u200C\u200D](?=\p{L})/u, // Persian and Indic spelling
]
const UNSEEN = new RegExp(`(${SHAPING.map(({ source }) => source).join('|')})|${INVISIBLE.source}`, 'gu')

/** What can be seen of a seed. It is empty for a blank one. */
export const visibleSeed = (seed: string): string =>
  seed.normalize('NFC').replace(UNSEEN, '$1').trim().replace(/\s+/g, ' ').normalize('NFC')

/** The 64 bits that a seed stands for. Letter case, Unicode form and what cannot be seen do not matter. */
export function hashSeed(seed: string): Result<string> {
  const tidy = visibleSeed(seed)
  if (tidy.length > 2 * LONGEST_SEED || [...tidy].length > LONGEST_SEED) return TOO_LONG
  // Going through upper case folds the pairs that lower case alone misses, such as ß and SS.
  const lowered = tidy.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase()
  // The Turkish İ comes out of that as an i with a second dot.
  const folded = lowered.replaceAll('i\u0307', 'i').normalize('NFKC')
  return accept(bytesToHex(sha256(utf8ToBytes(folded)).subarray(0, 8)))
}
