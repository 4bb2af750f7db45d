import { CODE_LENGTH, CODE_LETTERS, KEY_LENGTH, plainCode } from '@shared/guests/pass'
import { DONE, refuse, type Result } from '@shared/base/result'
import { TokenBucket } from '@shared/base/token-bucket'
import { counted } from '@shared/base/text'
import { hash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto'
import QuickLRU from 'quick-lru'

/** At these rates, trying half of all codes takes over a month. */
const WRONG_CODES = {
  fromOne: { perSecond: 0.1, burst: 4 },
  fromAll: { perSecond: 0.5, burst: 30 },
}

const NO_PASS = refuse('no-pass', 'Scan the host’s QR code, or type the code on the host’s screen.')
const OLD_LINK = refuse('wrong-key', 'This link is no longer good. Scan again, or type the host’s code.')
const WRONG_CODE = refuse('wrong-code', 'That is not the code on the host’s screen.')

/** 128 bits. */
export const randomKey = (): string => randomBytes(16).toString('base64url')

export const isSame = (one: string, other: string) =>
  timingSafeEqual(hash('sha256', one, 'buffer'), hash('sha256', other, 'buffer'))

/** One link's key and its code. */
export class Door {
  readonly key = randomKey()
  readonly code = Array.from(
    { length: CODE_LENGTH },
    () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
  ).join('')
  private readonly fromAll = new TokenBucket(WRONG_CODES.fromAll)
  private readonly fromEach = new QuickLRU<string, TokenBucket>({ maxSize: 1024 })

  /** A key is never rationed, so that somebody guessing at codes cannot keep the others out. */
  check(pass: string, address: string): Result<null> {
    if (pass.length === KEY_LENGTH) return isSame(pass, this.key) ? DONE : OLD_LINK
    const code = plainCode(pass)
    if (code === '') return NO_PASS

    const now = Math.ceil(performance.now())
    const fromOne = this.fromEach.get(address) ?? new TokenBucket(WRONG_CODES.fromOne)
    const wait = Math.max(fromOne.readyAt, this.fromAll.readyAt) - now
    if (wait > 0) {
      const seconds = counted(Math.ceil(wait / 1000), 'second')
      return refuse('too-many-tries', `Too many wrong codes. Scan the QR code, or try again in ${seconds}.`)
    }
    if (isSame(code, this.code)) return DONE
    this.fromEach.set(address, fromOne)
    for (const bucket of [fromOne, this.fromAll]) bucket.spend(now)
    return WRONG_CODE
  }
}
