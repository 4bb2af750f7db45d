import { neighboursOf, type Cave, type Room } from '../../../cave/cave'
import type { RuleSet } from '../rules/rule-set'

export interface Shot {
  path: readonly Room[]
  /** The path without repeats. */
  rooms: readonly Room[]
}

const ranges = new WeakMap<Cave, Map<RuleSet, Range>>()

/** The shots that the rules allow from each room, and that neither stray nor come back. */
export class Range {
  private readonly all: Shot[][] = []
  private readonly widest: Shot[][] = []

  private constructor(
    private readonly cave: Cave,
    private readonly rules: RuleSet,
  ) {}

  static of(cave: Cave, rules: RuleSet): Range {
    const byRules = ranges.get(cave) ?? new Map<RuleSet, Range>()
    const range = byRules.get(rules) ?? new Range(cave, rules)
    ranges.set(cave, byRules.set(rules, range))
    return range
  }

  /** The shortest path that passes all of `targets`, if any does. */
  through(shooter: Room, targets: readonly Room[]): readonly Room[] | undefined {
    return this.from(shooter).find(({ rooms }) => targets.every((target) => rooms.includes(target)))?.path
  }

  /** Leaves out each shot whose rooms are all passed by another. */
  widestFrom(shooter: Room): readonly Shot[] {
    if (!this.widest[shooter]) {
      const kept: Shot[] = []
      for (const shot of this.from(shooter).toSorted((a, b) => b.rooms.length - a.rooms.length)) {
        if (!kept.some(({ rooms }) => shot.rooms.every((room) => rooms.includes(room)))) kept.push(shot)
      }
      this.widest[shooter] = kept
    }
    return this.widest[shooter]
  }

  /** Shortest first. */
  private from(shooter: Room): readonly Shot[] {
    if (!this.all[shooter]) {
      const { cave, rules } = this
      const shots: Shot[] = [{ path: [], rooms: [] }]
      for (const { path, rooms } of shots) {
        if (path.length === rules.longestShot) break
        for (const next of neighboursOf(cave, path.at(-1) ?? shooter)) {
          const longer = [...path, next]
          if (next === shooter || rules.refuseShot(cave, shooter, longer)) continue
          shots.push({ path: longer, rooms: rooms.includes(next) ? rooms : [...rooms, next] })
        }
      }
      this.all[shooter] = shots.slice(1)
    }
    return this.all[shooter]
  }
}
