import type { Room } from '../../cave/cave'
import type { Dice } from '../../random'
import { exitsFrom, ROOMS } from '../district'
import { RULES, shotPrice, type Times } from '../numbers'
import type { BotLevel, MatchAction } from '../terms'
import { HazardMap } from './hazard-map'
import { best, countOf, type Mind, type Sight } from './mind'
import { Scent } from './scent'

/**
 * `opening` and `patience` are shares of the time before idleness, and `nerve` is the chance of attacking
 * rather than fleeing. An easy bot lets a newcomer get their bearings.
 */
const TEMPERS = {
  easy: {
    reaction: [2500, 4000],
    opening: 0.9,
    nerve: 0.5,
    longestShot: 1,
    pitDread: 4,
    patience: [0, 0.4],
    whim: 1,
  },
  hard: {
    reaction: [550, 950],
    opening: 0,
    nerve: 1,
    longestShot: 5,
    pitDread: 40,
    patience: [0.25, 0.9],
    whim: 0.15,
  },
} as const

/** What a hit is worth, in energy, when weighing a longer shot against its price. */
const WORTH_OF_A_KILL = 120

function pathsOnFrom(path: Room[], shooter: Room): Room[][] {
  if (path.length === RULES.human.longestShot) return [path]
  const onward = exitsFrom(path.at(-1)!).filter((room) => room !== shooter && !path.includes(room))
  return [path, ...onward.flatMap((room) => pathsOnFrom([...path, room], shooter))]
}

/** By room, every shot that neither strays nor comes back. */
const SHOTS = ROOMS.map((room) => exitsFrom(room).flatMap((exit) => pathsOnFrom([exit], room)))

/** A detective: maps his pits, works towards the likeliest prey, lies in wait, and runs when he cannot shoot. */
export class HumanMind implements Mind {
  readonly reaction
  private readonly temper
  private readonly humans = new Scent('human')
  private readonly wumpi = new Scent('wumpus')
  private readonly pits = new HazardMap()
  private readonly wombats = new HazardMap()
  private readonly lastVisit = new Map<Room, number>()
  private actedAt: number | null = null
  private patience = 0

  constructor(
    level: BotLevel,
    private readonly dice: Dice,
  ) {
    this.temper = TEMPERS[level]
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
    if (did || this.actedAt === null) {
      this.actedAt = clock
      const [least, most] = this.temper.patience
      this.patience = least + (most - least) * this.chance()
    }
  }

  decide(sight: Sight, clock: number, times: Times): MatchAction | null {
    if (clock < this.temper.opening * times.idleAfter) return null
    const { senses, room } = sight
    const threats = countOf(senses, 'human', 'adjacent') + countOf(senses, 'wumpus', 'adjacent')
    if (threats > 0) {
      const shot = this.chance() <= this.temper.nerve ? this.aim(sight) : null
      return shot ?? this.walk(room, clock, (exit) => -5 * this.expectedIn(exit))
    }

    // Whoever shares the room has to step next door sooner or later, and will be a target then.
    const company = senses.some((sense) => sense.where === 'here')
    const patience = clock >= sight.dawnAt ? 0 : company ? 0.9 : this.patience
    if (clock < this.actedAt! + patience * times.idleAfter) return null
    return this.walk(room, clock, (exit) => this.humans.around(exit) + this.wumpi.around(exit))
  }

  private aim({ room, energy }: Sight): MatchAction | null {
    const affordable = SHOTS[room - 1]!.filter(
      (path) => path.length <= this.temper.longestShot && shotPrice(path.length) < energy - 1,
    )
    if (affordable.length === 0) return null
    const path = best(affordable, (rooms) => {
      const hits = rooms.reduce((sum, passed) => sum + this.expectedIn(passed), 0)
      return WORTH_OF_A_KILL * Math.min(1, hits) - shotPrice(rooms.length) + 10 * this.whim()
    })
    return { do: 'shoot', path }
  }

  private walk(from: Room, clock: number, draw: (exit: Room) => number): MatchAction {
    const room = best(exitsFrom(from), (exit) => {
      const staleness = Math.min(1, (clock - (this.lastVisit.get(exit) ?? -Infinity)) / 30_000)
      const dread = this.temper.pitDread * this.pits.chanceIn(exit) + this.wombats.chanceIn(exit)
      return draw(exit) + 0.2 * staleness - dread + this.whim()
    })
    return { do: 'move', room }
  }

  private expectedIn(room: Room): number {
    return this.humans.in(room) + this.wumpi.in(room)
  }

  private whim(): number {
    return this.temper.whim * this.chance()
  }

  private chance(): number {
    return this.dice.between(0, 1000) / 1000
  }
}
