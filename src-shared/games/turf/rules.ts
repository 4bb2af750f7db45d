import type { Room } from '../../cave/cave'
import type { Dice } from '../../base/random'
import { accept, refuse, type Refusal, type Result } from '../../base/result'
import { refuseExit, refusePath, refuseRoom } from '../../words/refusals'
import type { Board, Fighter } from './board'
import { TURF } from './numbers'
import { otherSide, type Signal, type TurfAction, type TurfEvent } from './terms'

/** An action that has been taken. Each victim is the authority on its own death. */
export interface TurfDeed {
  event: TurfEvent
  victims: number[]
}

const MATCH_OVER = refuse('match-over', 'Time is up.')

/** What no amount of waiting could allow. */
export function refuseOutright(
  board: Board,
  fighter: Fighter,
  action: TurfAction,
  clock: number,
): Refusal | null {
  const { cave } = board.territory
  if (clock >= board.latestEnd) return MATCH_OVER
  if (fighter.state !== 'alive') return refuse('dead', 'You are down, and back in a moment.')
  switch (action.do) {
    case 'move':
      return refuseRoom(cave, action.room) ?? refuseExit(cave, fighter.room, action.room)
    case 'shoot': {
      if (fighter.side !== 'human')
        return refuse('cannot-shoot', 'A boss carries no gun. He attacks by entering a room.')
      const { path } = action
      const stray = () =>
        path.map((room, leg) => refuseExit(cave, path[leg - 1] ?? fighter.room, room)).find(Boolean)
      const back = () =>
        path.includes(fighter.room) ? refuse('too-crooked', 'A shot cannot come back to you.') : null
      return refusePath(cave, path, TURF.longestShot) ?? stray() ?? back()
    }
    case 'collect':
      if (fighter.side !== 'wumpus') return refuse('cannot-collect', 'Only the mob collects.')
      return shopFor(board, fighter, clock).refusal
  }
}

function shopFor(board: Board, { room, collected, collecting }: Fighter, clock: number) {
  const shop = board.shopsAt(clock).find((each) => each.room === room)
  const refusal = !shop
    ? refuse('no-shop', `There is no shop in ${room}.`)
    : collected.has(shop.number) || collecting === shop.number
      ? refuse('already-collected', 'This shop pays you only once. Find another.')
      : null
  return { shop, refusal }
}

/** The enemies in a room who can be harmed, lowest seat first. */
const exposedIn = (board: Board, { side }: Fighter, room: Room, clock: number): number[] =>
  board
    .living(otherSide(side))
    .filter((enemy) => enemy.room === room && enemy.safeUntil <= clock)
    .map(({ seat }) => seat)

/** Takes an action whose wait is over. The board is left as it was. */
export function takeAction(board: Board, fighter: Fighter, action: TurfAction, at: number): Result<TurfDeed> {
  const refusal = refuseOutright(board, fighter, action, at)
  if (refusal) return refusal
  const { seat, side } = fighter
  switch (action.do) {
    case 'move': {
      const victims = side === 'wumpus' ? exposedIn(board, fighter, action.room, at) : []
      return accept({ event: { type: 'moved', seat, at, room: action.room }, victims })
    }
    case 'shoot': {
      if (at >= board.leadUntil)
        return refuse(
          'no-lead',
          'You may fire only on a lead: a smell or an alarm that your side has just had.',
        )
      const struck = action.path.findIndex((room) => exposedIn(board, fighter, room, at).length > 0)
      const flight = struck < 0 ? action.path : action.path.slice(0, struck + 1)
      const victims = exposedIn(board, fighter, flight.at(-1)!, at).slice(0, 1)
      return accept({ event: { type: 'fired', seat, at, flight }, victims })
    }
    case 'collect':
      if (board.smellOf(fighter).here > 0)
        return refuse('police-here', 'Nobody pays with a detective in the room.')
      return accept({
        event: { type: 'began-collecting', seat, at, shop: shopFor(board, fighter, at).shop!.number },
        victims: [],
      })
  }
}

export function giveSignal(
  board: Board,
  { seat, signalledAt }: Fighter,
  signal: Signal,
  at: number,
): Result<TurfEvent> {
  if (at >= board.latestEnd) return MATCH_OVER
  if (at < signalledAt + TURF.times.signal)
    return refuse('too-soon', 'One signal a second is all that your side can take in.')
  if (signal.do === 'say') return accept({ type: 'said', seat, at, remark: signal.remark })
  return (
    refuseRoom(board.territory.cave, signal.room) ?? accept({ type: 'pointed', seat, at, room: signal.room })
  )
}

/** When the clock alone next does something to a fighter. */
export const dueAt = ({ state, collecting, waitUntil }: Fighter): number =>
  state === 'dead' || collecting !== null ? waitUntil : Infinity

/** A collection that has been lived through, or a return from the dead. */
export function dueEvent(board: Board, fighter: Fighter, at: number, dice: Dice): TurfEvent | null {
  const { seat, collecting } = fighter
  if (at < dueAt(fighter) || at >= board.latestEnd) return null
  if (collecting !== null) return { type: 'collected', seat, at, shop: collecting }
  return { type: 'returned', seat, at, room: dice.pick(returnRooms(board, fighter)) }
}

/** Far enough from every enemy, or else as far as can be. */
export function returnRooms({ territory, fighters }: Board, { side }: Fighter): Room[] {
  const enemies = fighters.filter((other) => other.side !== side && other.state === 'alive')
  const clearance = (room: Room) =>
    Math.min(TURF.returnDistance, ...enemies.map((enemy) => territory.distance(room, enemy.room)))
  const most = Math.max(...territory.rooms.map(clearance))
  return territory.rooms.filter((room) => clearance(room) === most)
}
