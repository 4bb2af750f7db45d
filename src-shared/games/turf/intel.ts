import type { Room } from '../../cave/cave'
import type { Territory } from '../../chase/territory'
import type { Board, Noise, Shown, Smell, Track } from './board'
import type { Shop } from './deal'
import { TURF } from './numbers'
import { otherSide, type Score, type Side } from './terms'

export interface Comrade {
  seat: number
  room: Room
  /** Null while dead. */
  smell: Smell | null
  waitUntil: number
  collecting: boolean
}

/** All that one player knows at one moment. It is what a screen shows, and all that a bot is given. */
export interface Intel {
  clock: number
  seat: number
  side: Side
  score: Score
  /** The whole side, the player included, but for those who have left. */
  comrades: Comrade[]
  /** How many of the enemy are alive. Every death is news to all. */
  enemies: number
  /** `paid` is whether this player has collected there. */
  shops: (Shop & { paid: boolean })[]
  /** Made by the enemy. */
  noises: Noise[]
  /** The enemy's, out of the player's own room. */
  tracks: Track[]
  shown: Shown[]
  /** Whether the player is a detective who may fire. */
  lead: boolean
}

export function intelFor(board: Board, seat: number, clock: number): Intel {
  const { side, room, state, collected } = board.fighters[seat]!
  const enemy = otherSide(side)
  const fresh = ({ at }: { at: number }) => at > clock - TURF.times.fade
  return {
    clock,
    seat,
    side,
    score: { ...board.score },
    comrades: board.fighters
      .filter((each) => each.side === side && each.state !== 'gone')
      .map((each) => ({
        seat: each.seat,
        room: each.room,
        smell: each.state === 'alive' ? board.smellOf(each) : null,
        waitUntil: each.waitUntil,
        collecting: each.collecting !== null,
      })),
    enemies: board.living(enemy).length,
    shops: board.shopsAt(clock).map(({ number, room, opensAt, closesAt }) => ({
      number,
      room,
      opensAt,
      closesAt,
      paid: collected.has(number),
    })),
    noises: board.noises.filter((noise) => noise.side === enemy && fresh(noise)),
    tracks:
      state === 'alive'
        ? board.tracks.filter((track) => track.side === enemy && track.room === room && fresh(track))
        : [],
    shown: board.shown.filter((each) => each.side === side && fresh(each)),
    lead: side === 'human' && clock < board.leadUntil,
  }
}

/** `count` of the enemy are in these rooms. */
export interface Whiff {
  rooms: readonly Room[]
  count: number
}

/** Each smell as a count over rooms, the empty ones included. */
export function whiffsOf(territory: Territory, comrades: readonly Comrade[]): Whiff[] {
  const whiffs: Whiff[] = []
  for (const { room, smell } of comrades) {
    if (smell)
      whiffs.push(
        { rooms: [room], count: smell.here },
        { rooms: territory.exits(room), count: smell.nextDoor },
      )
  }
  return whiffs
}

/** It differs whenever the player's screen would show something new of the enemy or the side. */
export function gistOf({ enemies, noises, tracks, shops, comrades }: Intel): string {
  let gist = `${enemies} ${noises.at(-1)?.at} ${tracks.at(-1)?.at} ${shops[0]?.number}`
  for (const { room, smell } of comrades) gist += ` ${room} ${smell?.here} ${smell?.nextDoor}`
  return gist
}
