import type { Room } from '../../cave/cave'
import type { Territory } from '../../chase/territory'
import { dealShops, dealStarts, type Shop } from './deal'
import { shotWaitAmong, TURF } from './numbers'
import { otherSide, type Remark, type Score, type Side, type TurfEvent, type TurfSetup } from './terms'
import { territoryFor } from './territory'

export interface Fighter {
  readonly seat: number
  readonly side: Side
  /** For the dead, where they fell. */
  room: Room
  state: 'alive' | 'dead' | 'gone'
  /** When the next action may be taken or, for the dead, when they are back. */
  waitUntil: number
  /** The whole length of that wait. */
  fullWait: number
  safeUntil: number
  signalledAt: number
  /** The number of the shop, until `waitUntil`. */
  collecting: number | null
  readonly collected: Set<number>
}

export interface Smell {
  here: number
  nextDoor: number
}

/** An enemy left `room` for `to`. */
export interface Track {
  side: Side
  room: Room
  to: Room
  at: number
}

/** What gives away where someone of `side` stood. All hear an alarm or a shot, and the police know where one of them was eaten. */
export interface Noise {
  kind: 'alarm' | 'shot' | 'meal'
  side: Side
  room: Room
  at: number
}

export type Shown = { seat: number; side: Side; at: number } & ({ room: Room } | { remark: Remark })

/** The whole truth of a turf war, as far as its events have told it. Live play, bots and replays all read this. */
export class Board {
  readonly territory: Territory
  readonly shops: readonly Shop[]
  readonly fighters: readonly Fighter[]
  /** Without any time that is added on, and with all that can be. */
  readonly endsAt: number
  readonly latestEnd: number
  readonly score: Score = { human: 0, wumpus: 0 }
  /** These three hold at least what has not yet faded, oldest first. */
  tracks: readonly Track[] = []
  noises: readonly Noise[] = []
  shown: readonly Shown[] = []
  /** When the police last had a smell or an alarm, unless they have a smell now. */
  private lastLeadAt = -Infinity
  private policeSmell = false
  /** By seat. One who is off the map may die and return all the same, unseen. */
  private readonly lives: { alive: boolean; off: boolean }[]

  constructor(readonly setup: TurfSetup) {
    this.territory = territoryFor(setup.sides.length)
    this.shops = dealShops(this.territory, setup)
    this.endsAt = setup.seconds * 1000
    this.latestEnd = this.endsAt + TURF.times.added
    this.fighters = dealStarts(this.territory, setup).map((room, seat) => ({
      seat,
      side: setup.sides[seat]!,
      room,
      state: 'alive',
      waitUntil: 0,
      fullWait: 0,
      safeUntil: 0,
      signalledAt: -Infinity,
      collecting: null,
      collected: new Set(),
    }))
    this.lives = this.fighters.map(() => ({ alive: true, off: false }))
    this.followSmells(0)
  }

  living(side: Side): Fighter[] {
    return this.fighters.filter((fighter) => fighter.side === side && fighter.state === 'alive')
  }

  shopsAt(clock: number): Shop[] {
    const first = Math.max(0, Math.floor(Math.min(clock, this.latestEnd - 1) / TURF.times.shop))
    return this.shops.slice(first, first + TURF.shops)
  }

  /** How many of the enemy a fighter smells. */
  smellOf({ side, room }: Fighter): Smell {
    const smell = { here: 0, nextDoor: 0 }
    for (const other of this.fighters) {
      if (other.side === side || other.state !== 'alive') continue
      const distance = this.territory.distance(room, other.room)
      if (distance === 0) smell.here++
      else if (distance === 1) smell.nextDoor++
    }
    return smell
  }

  /** Until when the police may fire, if nothing more happens. It is infinite while one of them smells a boss. */
  get leadUntil(): number {
    return this.policeSmell ? Infinity : this.lastLeadAt + TURF.times.lead
  }

  /** Takes an event on trust: whoever hands it in has judged it. */
  apply(event: TurfEvent): void {
    const fighter = this.fighters[event.seat]!
    const { seat, side, room } = fighter
    const { at } = event
    const life = this.lives[seat]!
    const fresh = <T extends { at: number }>(old: readonly T[], added: T) => [
      ...old.filter((each) => each.at > at - TURF.times.fade),
      added,
    ]
    const wait = (time: number) =>
      Object.assign(fighter, { waitUntil: at + time, fullWait: time, collecting: null })

    switch (event.type) {
      case 'moved':
        this.tracks = fresh(this.tracks, { side, room, to: event.room, at })
        fighter.room = event.room
        wait(TURF.times.move)
        if (side === 'human')
          for (const boss of this.living('wumpus')) if (boss.room === event.room) boss.collecting = null
        break
      case 'fired':
        this.noises = fresh(this.noises, { kind: 'shot', side, room, at })
        wait(shotWaitAmong(this.fighters.length))
        break
      case 'began-collecting':
        wait(TURF.times.collect)
        fighter.collecting = event.shop
        break
      case 'collected':
        fighter.collecting = null
        fighter.collected.add(event.shop)
        this.score.wumpus += TURF.points.shop
        this.noises = fresh(this.noises, { kind: 'alarm', side, room: this.shops[event.shop]!.room, at })
        this.lastLeadAt = Math.max(this.lastLeadAt, at)
        break
      case 'died':
        life.alive = false
        wait(TURF.times.dead)
        this.score[otherSide(side)] += side === 'human' ? TURF.points.meal : TURF.points.hit
        if (side === 'human') this.noises = fresh(this.noises, { kind: 'meal', side: 'wumpus', room, at })
        break
      case 'returned':
        wait(0)
        life.alive = true
        Object.assign(fighter, { room: event.room, safeUntil: at + TURF.times.safe })
        break
      case 'pointed':
      case 'said': {
        const what = event.type === 'pointed' ? { room: event.room } : { remark: event.remark }
        this.shown = fresh(this.shown, { seat, side, at, ...what })
        fighter.signalledAt = at
        break
      }
      case 'left':
      case 'vanished':
      case 'reappeared':
        life.off = event.type !== 'reappeared'
    }
    fighter.state = life.off ? 'gone' : life.alive ? 'alive' : 'dead'
    this.followSmells(at)
  }

  private followSmells(at: number): void {
    if (this.policeSmell) this.lastLeadAt = Math.max(this.lastLeadAt, at)
    this.policeSmell = this.living('human').some((detective) => {
      const { here, nextDoor } = this.smellOf(detective)
      return here + nextDoor > 0
    })
  }
}

/** Null for a draw. */
export const leaderOf = ({ human, wumpus }: Score): Side | null =>
  human === wumpus ? null : human > wumpus ? 'human' : 'wumpus'
