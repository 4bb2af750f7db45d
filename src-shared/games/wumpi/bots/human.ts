import type { Room } from '../../../cave/cave'
import type { Dice } from '../../../base/random'
import { exitsFrom, TERRITORY } from '../district'
import { shotPrice, type Times } from '../numbers'
import { best } from '../../../chase/reflexes'
import type { ChaseAction } from '../../../chase/terms'
import type { BotLevel } from '../../../lan/terms'
import { HazardMap } from './hazard-map'
import { countOf, type Mind, type Sight } from './mind'
import { Scent } from './scent'
import { Temper } from './temper'

const TRAITS = {
  easy: { nerve: 0.5, patience: [0, 0.4], whim: 1, longestShot: 1, pitDread: 4 },
  medium: { nerve: 0.8, patience: [0.1, 0.7], whim: 0.5, longestShot: 1, pitDread: 15 },
  hard: { nerve: 1, patience: [0.25, 0.9], whim: 0.15, longestShot: 5, pitDread: 40 },
} as const

/** What a hit is worth, in energy, when weighing a longer shot against its price. */
const WORTH_OF_A_KILL = 120

/** A detective: maps his pits, works towards the likeliest prey, lies in wait, and runs when he cannot shoot. */
export class HumanMind implements Mind {
  readonly reaction
  private readonly temper
  private readonly humans = new Scent('human')
  private readonly wumpi = new Scent('wumpus')
  private readonly pits = new HazardMap()
  private readonly wombats = new HazardMap()
  private readonly lastVisit = new Map<Room, number>()
  private readonly traits

  constructor(level: BotLevel, dice: Dice) {
    this.traits = TRAITS[level]
    this.temper = new Temper(level, this.traits, dice)
    this.reaction = this.temper.reaction
  }

  notice(sight: Sight): void {
    const { room, senses, did, clock } = sight
    this.humans.notice(sight)
    this.wumpi.notice(sight)
    if (did?.type === 'moved' && did.carried) this.wombats.foundIn(did.room)
    if (!this.lastVisit.has(room)) {
      this.pits.stoodIn(room, countOf(senses, 'pit', 'adjacent'))
      this.wombats.stoodIn(room, countOf(senses, 'wombat', 'adjacent'))
    }
    this.lastVisit.set(room, clock)
    this.temper.notice(clock, did !== null)
  }

  decide(sight: Sight, clock: number, times: Times): ChaseAction | null {
    if (this.temper.isSettlingIn(clock, times)) return null
    const { senses, room } = sight
    const threats = countOf(senses, 'human', 'adjacent') + countOf(senses, 'wumpus', 'adjacent')
    if (threats > 0) {
      const shot = this.temper.dares() ? this.aim(sight) : null
      return shot ?? this.walk(room, clock, (exit) => -5 * this.expectedIn(exit))
    }

    const company = senses.some((sense) => sense.where === 'here')
    if (clock < sight.dawnAt && this.temper.isLyingInWait(clock, times, company)) return null
    return this.walk(room, clock, (exit) => this.humans.around(exit) + this.wumpi.around(exit))
  }

  private aim({ room, energy }: Sight): ChaseAction | null {
    const affordable = TERRITORY.shotsFrom(room).filter(
      (path) => path.length <= this.traits.longestShot && shotPrice(path.length) < energy - 1,
    )
    if (affordable.length === 0) return null
    const path = best(affordable, (rooms) => {
      const hits = rooms.reduce((sum, passed) => sum + this.expectedIn(passed), 0)
      return WORTH_OF_A_KILL * Math.min(1, hits) - shotPrice(rooms.length) + 10 * this.temper.whim()
    })
    return { do: 'shoot', path }
  }

  private walk(from: Room, clock: number, draw: (exit: Room) => number): ChaseAction {
    const room = best(exitsFrom(from), (exit) => {
      const staleness = Math.min(1, (clock - (this.lastVisit.get(exit) ?? -Infinity)) / 30_000)
      const dread = this.traits.pitDread * this.pits.chanceIn(exit) + this.wombats.chanceIn(exit)
      return draw(exit) + 0.2 * staleness - dread + this.temper.whim()
    })
    return { do: 'move', room }
  }

  private expectedIn(room: Room): number {
    return this.humans.in(room) + this.wumpi.in(room)
  }
}
