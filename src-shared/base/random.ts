import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** Plain data, so that it can live in a game state. */
export type RandomState = readonly number[]

/** Case codes promise the same game for ever, so what these methods draw must never change. */
export class Dice {
  private readonly generator

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state)
  }

  /** Fills all 128 bits from a hash, because the generator's own numeric seeding is unmixed. */
  static from(text: string): Dice {
    const digest = new DataView(sha256(utf8ToBytes(text)).buffer)
    return new Dice([0, 4, 8, 12].map((offset) => digest.getInt32(offset)))
  }

  get state(): RandomState {
    return this.generator.getState()
  }

  /** Uniform from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return uniformInt(this.generator, low, high)
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)]!
  }

  shuffled<T>(items: readonly T[]): T[] {
    const remaining = [...items]
    return items.map(() => remaining.splice(this.between(0, remaining.length - 1), 1)[0]!)
  }
}
