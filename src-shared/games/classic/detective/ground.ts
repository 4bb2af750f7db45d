import { neighboursOf, type Cave, type Room } from '../../../cave/cave'
import type { Belief } from './belief'
import type { LayoutTable } from './layout-table'
import { hasBat, hasPit } from './world'

type Kind = 'pit' | 'bats'

const HOLDS = { pit: hasPit, bats: hasBat }

/** Where one kind may be. */
class Spread {
  private readonly heard: { chance: number; spread: Spread }[][] = []

  constructor(
    private readonly cave: Cave,
    private readonly kind: Kind,
    private readonly table: LayoutTable,
    readonly odds = table.odds(cave.length)[kind]!,
  ) {}

  /** What is left for each number of warnings that he may have in a room. The chance that it is in there is in none. */
  heardIn(room: Room) {
    const { cave, kind, table } = this
    if (!this.heard[room]) {
      const holds = HOLDS[kind]
      const neighbours = neighboursOf(cave, room)
      this.heard[room] = table
        .split((world) =>
          holds(world, room) ? null : neighbours.filter((each) => holds(world, each)).length,
        )
        .map(({ chance, part }) => ({ chance, spread: new Spread(cave, kind, part) }))
    }
    return this.heard[room]
  }
}

/** The odds of pits and bats, now or after steps that he is only thinking of. */
export class Ground {
  private readonly entered: { chance: number; ground: Ground }[][] = []

  private constructor(
    private readonly pits: Spread,
    private readonly bats: Spread,
    /** The chance of the steps that lead here. */
    readonly chance: number,
  ) {}

  static of({ cave, tables, odds }: Belief): Ground {
    const spread = (kind: Kind) =>
      new Spread(
        cave,
        kind,
        tables.find((table) => table.covers(kind))!,
        odds[kind],
      )
    return new Ground(spread('pit'), spread('bats'), 1)
  }

  pitAt(room: Room): number {
    return this.pits.odds[room - 1]!
  }

  batsAt(room: Room): number {
    return this.bats.odds[room - 1]!
  }

  isFirm(room: Room): boolean {
    return this.pitAt(room) + this.batsAt(room) === 0
  }

  /** Each thing that he may learn by entering a room that proves firm. It holds where the kinds are dealt independently. */
  afterEntering(room: Room) {
    return (this.entered[room] ??= this.pits.heardIn(room).flatMap((pits) =>
      this.bats.heardIn(room).map((bats) => {
        const chance = pits.chance * bats.chance
        return { chance, ground: new Ground(pits.spread, bats.spread, this.chance * chance) }
      }),
    ))
  }
}
