import { exitsOf, type Exits, type Room } from '../../cave/cave'
import type { Hazard } from '../../cave/terms'
import { boughtCopOf, districtOf, type ColdCase, type ColdLayout } from './cold-case'
import type { District } from '../../cave/district'
import type { ColdState, Shot, Slip } from './engine'
import type { Clue, ColdOutcome, Grade } from './terms'

/** All that the detective knows. */
export interface ColdView {
  rules: 'cold'
  grade: Grade
  district: District
  /** How many the case has, met or not. */
  cops: number
  turn: number
  room: Room
  exits: Exits
  /** Those of his room, one entry for each hazard next door. A loud room has none. */
  warnings: readonly Hazard[]
  ammo: number
  /** In order, from the start. */
  visited: readonly Room[]
  /** The visited rooms that are loud. */
  loud: readonly Room[]
  clues: readonly Clue[]
  /** Those whom he has met, with the id of what each said. */
  witnesses: readonly { room: Room; clue: number; cop: boolean; name?: string; words?: string }[]
  outcome: ColdOutcome | null
  shot: Shot | null
  slips: number
  /** Each slip, with the room that it showed. */
  slipped: readonly Slip[]
  givenUp: boolean
  title?: string
  briefing?: string
  /** Only once the case is won. */
  ending?: string
}

export function coldViewOf({
  coldCase,
  turn,
  room,
  visited,
  clues,
  outcome,
  shot,
  slips,
  givenUp,
}: ColdState): ColdView {
  const district = districtOf(coldCase)
  return {
    rules: 'cold',
    grade: coldCase.grade,
    district,
    cops: coldCase.witnesses.filter(({ cop }) => cop).length,
    turn,
    room,
    exits: exitsOf(district.cave, room),
    warnings: clues
      .filter(({ source, at }) => source === 'warning' && at === room)
      .flatMap(({ kind, count }) => Array<Hazard>(count!).fill(kind as Hazard)),
    ammo: shot ? 0 : 1,
    visited,
    loud: visited.filter((entered) => coldCase.loud.includes(entered)),
    clues,
    witnesses: clues
      .filter(({ source }) => source === 'witness')
      .map(({ id, at }) => {
        const { room, cop, name, words } = coldCase.witnesses.find((witness) => witness.room === at)!
        return { room, clue: id, cop, name, words }
      }),
    outcome,
    shot,
    slips: slips.length,
    slipped: slips,
    givenUp,
    title: coldCase.title,
    briefing: coldCase.briefing,
    ending: outcome === 'won' ? coldCase.ending : undefined,
  }
}

/** What is shown at the end, or to one who peeks. */
export interface ColdTruth extends ColdLayout {
  boughtCop: Room | null
}

export function coldTruthOf(coldCase: ColdCase): ColdTruth {
  const { wumpus, pits, bats } = coldCase
  return { wumpus, pits, bats, boughtCop: boughtCopOf(coldCase) }
}
