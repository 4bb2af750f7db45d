import type { Room } from '../../cave/cave'

/** What a room holds: `pit` is a rotten floor and `bats` a van, as in the classic rules. */
export const KINDS = ['wumpus', 'pit', 'bats', 'empty'] as const
export type Kind = (typeof KINDS)[number]

export const GRADES = [1, 2, 3, 4] as const
export type Grade = (typeof GRADES)[number]
/** What is dealt when no grade is named, on every face. */
export const USUAL_GRADE: Grade = 2
export const GRADE_NAMES: Record<Grade, string> = {
  1: 'Patrolman',
  2: 'Sergeant',
  3: 'Inspector',
  4: 'Chief',
}

/** The most clues that one deduction of a sound case takes. */
export const DEEPEST = 4

/** `nearby` is every other room within two alleys, and `distance` is the Wumpus's. */
export const SUBJECTS = ['beat', 'block', 'nearby', 'distance'] as const
/** Mixed cases also tell which of two rooms he is `nearer` to, and his `habit`. */
export const MIXED_SUBJECTS = [...SUBJECTS, 'nearer', 'habit'] as const
export type Subject = (typeof MIXED_SUBJECTS)[number]
export const SHORTEST_BEAT = 3
export const LONGEST_BEAT = 6

/** `bats` is walking in on a van. `missed` is any round that does not strike him. */
export const COLD_OUTCOMES = ['won', 'pit', 'bats', 'wumped', 'missed', 'gave-up'] as const
export type ColdOutcome = (typeof COLD_OUTCOMES)[number]

export const LAWS = ['vans-apart', 'floors-in-pairs', 'floor-on-every-block'] as const
export type Law = (typeof LAWS)[number]

/** `where` is any count of the Wumpus. */
export type Family = 'count' | 'bound' | 'parity' | 'order' | 'comparison' | 'where' | 'habit'

/** What is counted, and where. */
export interface Counted {
  kind: Kind
  /** A beat's and a block's are in walking order. A habit and a by-law have none. */
  rooms: readonly Room[]
}

/** So many of these rooms hold this kind. */
export interface Count extends Counted {
  form?: 'count'
  count: number
  /** Of "he is nearer to this room than to that". */
  nearer?: readonly [Room, Room]
}

/** What a clue says. `forms/forms.ts` has an entry for each form. */
export type Statement = Counted & { count?: number; other?: Counted } & (
    | Count
    | { form: 'at-least' | 'at-most' | 'habit'; count: number }
    | { form: 'odd' | 'even' }
    /** With `ring`, the last room is beside the first. */
    | { form: 'together' | 'apart'; count: number; ring: boolean }
    | { form: 'more'; other: Counted }
    | { form: 'by-law'; law: Law }
  )
export type Form = NonNullable<Statement['form']>

export const isCount = <S extends Statement>(statement: S): statement is S & Count =>
  (statement.form ?? 'count') === 'count'

export type Clue = Statement & {
  /** From 1, in the order in which the detective came by them. */
  id: number
  source: 'total' | 'by-law' | 'warning' | 'witness'
  /** The room where he got it. */
  at: Room | null
  /** A cop's statement. */
  doubtful: boolean
  /** What a witness spoke of. */
  about: Subject | null
}

/** Something settled about one room, or about the cop who stands in a room. */
export type Fact = { room: Room; kind: Kind; holds: boolean } | { cop: Room; bought: boolean }

/** A statement, with where it is made and whether by a cop. */
export type PlacedStatement = Statement & { room: Room; about: Subject; cop: boolean }
