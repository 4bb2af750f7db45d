import type { Keys } from '@shared/lan/wire/packet'
import type { Dice } from '@shared/base/random'

/** A checksum in a signature's place: it catches any damage and any change of key, and keeps no secret. */
function checksum(key: Uint8Array, message: Uint8Array) {
  let a = 0x811c9dc5
  let b = 1
  for (const bytes of [key, message]) {
    for (let index = 0; index < bytes.length; index++) {
      a = Math.imul(a ^ bytes[index], 0x01000193)
      b = (Math.imul(b, 31) + (a >>> 7)) | 0
    }
  }
  const signature = new Uint8Array(64)
  for (let index = 0; index < 4; index++) {
    signature[index] = a >>> (8 * index)
    signature[4 + index] = b >>> (8 * index)
  }
  return signature
}

export function cheapKeys(dice: Dice): Keys {
  return {
    create() {
      const key = Uint8Array.from({ length: 32 }, () => dice.between(0, 255))
      return { key, sign: (message) => checksum(key, message) }
    },
    verify(key, message, signature) {
      const expected = checksum(key, message)
      for (let index = 0; index < 64; index++) if (expected[index] !== signature[index]) return false
      return true
    },
  }
}
