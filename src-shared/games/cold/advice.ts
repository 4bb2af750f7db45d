import type { Room } from '../../cave/cave'
import type { Action } from '../../cave/terms'
import type { ColdMarks, MarkChange } from './marks'
import type { Reason } from './reasons'
import type { Technique } from './techniques'
import type { Fact } from './terms'

// What hints and the debrief hand to a face. `story/` has the words.

/** One deduction, with its argument. */
export interface ProofStep {
  /** The ids of its clues. */
  clues: number[]
  /** Whether it also needs "exactly one cop is bought", which has no id. */
  oneCopBought: boolean
  /** How many clues it takes. Each room or block that a habit or by-law is applied to counts as one. */
  size: number
  technique: Technique
  reasons: Reason[]
  facts: Fact[]
}

export interface ColdHint {
  type: 'wrong-mark' | 'deduction'
  /** That of its deepest step. Null if it has none. */
  technique: Technique | null
  /** What to light first: the ids of all the clues that it uses. */
  clues: number[]
  /** The rooms that it settles something about, or the one with the wrong mark. */
  rooms: Room[]
  /** None when the player's marks show the way already. */
  steps: ProofStep[]
  /** What to pencil in, or rub out. */
  marks: MarkChange[]
  /** The walk through visited rooms, ending in a new room or the shot. None when it gives only marks. */
  actions: Action[]
}

export const WAYS_PAST = ['proved', 'hinted', 'guessed', 'slipped'] as const

/** A step that took more than single clues, and how the player made it. */
export interface Breakthrough {
  /** The size, technique and clues of its deepest deduction, or of the one that was there `instead`. */
  depth: number
  technique: Technique | null
  clues: number[]
  /** None for a guess or a slip, nor for sound reasoning that is deeper than the prover's. */
  steps: ProofStep[]
  /** What he knew before it, as marks. */
  known: ColdMarks
  /** For a guess or a slip, what could have been proved. */
  instead: ColdHint | null
  /** The turn at which he stood before it, and that of the action that took him past. */
  from: number
  turn: number
  /** The room that he then entered or shot at. */
  room: Room
  how: (typeof WAYS_PAST)[number]
  milliseconds: number
}

export interface ColdDebrief {
  /** The turns whose actions the clues did not prove, slips too. Action 1 makes turn 1. */
  guesses: number[]
  breakthroughs: Breakthrough[]
  /** Unless it was closed: the turn to go back to, and what could be proved there. */
  missed: { turn: number; proof: ColdHint } | null
}
