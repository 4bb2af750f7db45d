import type { Dice } from '../../../base/random'
import type { BotLevel } from '../../../lan/terms'
import type { Comrade, Intel } from '../intel'
import type { Side, TurfAction, TurfEvent } from '../terms'
import type { Attention } from '../suspicion'

export interface TurfMind {
  /** The least and the most milliseconds between a thing happening and the mind knowing of it. */
  readonly reaction: readonly [number, number]
  /** `did` is its own action, if it took one at that moment. */
  notice(intel: Intel, did: TurfEvent | null): void
  /** Called when an action would be taken at once. Null is to stand still. */
  decide(intel: Intel): TurfAction | null
}

export interface Traits {
  reaction: readonly [number, number]
  attention: Attention
  /** How much chance sways where it walks. */
  whim: number
  /** How much chance sways where it attacks, and how far below an even chance it will. */
  haste: number
  /** The chance of standing still for a moment, when it could act. */
  dawdling: number
  /** From 0 to 1: how much it makes of an enemy next door, as prey or as a danger. */
  nerve: number
  /** Whether it counts which shops have paid, and waits for a shot to show which door. */
  wily?: true
}

/** From 0 to just under 1. */
export const chanceFrom = (dice: Dice): number => dice.between(0, 999) / 1000

export const selfIn = ({ comrades, seat }: Intel): Comrade => comrades.find((each) => each.seat === seat)!

const EVERYTHING = { comrades: true, noises: true, tracks: true }
const NO_TRACKS = { ...EVERYTHING, tracks: false }

export const TRAITS: Record<Side, Record<BotLevel, Traits>> = {
  human: {
    easy: { reaction: [1000, 2200], attention: NO_TRACKS, whim: 0.12, haste: 0.85, dawdling: 0.2, nerve: 1 },
    medium: {
      reaction: [800, 1900],
      attention: EVERYTHING,
      whim: 0.09,
      haste: 0.6,
      dawdling: 0.12,
      nerve: 1,
    },
    hard: {
      reaction: [500, 1500],
      attention: EVERYTHING,
      whim: 0.05,
      haste: 0.02,
      dawdling: 0,
      nerve: 1,
      wily: true,
    },
  },
  wumpus: {
    easy: { reaction: [1400, 2800], attention: NO_TRACKS, whim: 0.3, haste: 0.3, dawdling: 0.45, nerve: 0.1 },
    medium: {
      reaction: [900, 2000],
      attention: EVERYTHING,
      whim: 0.15,
      haste: 0.2,
      dawdling: 0.25,
      nerve: 0.9,
    },
    hard: {
      reaction: [500, 1500],
      attention: EVERYTHING,
      whim: 0.05,
      haste: 0.02,
      dawdling: 0,
      nerve: 1,
      wily: true,
    },
  },
}
