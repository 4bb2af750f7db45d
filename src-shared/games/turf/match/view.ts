import { exitsOf } from '../../../cave/cave'
import { Board } from '../board'
import { intelFor } from '../intel'
import { TURF } from '../numbers'
import { otherSide } from '../terms'
import { RULES } from '../../wumpi/numbers'
import type { Sense } from '../../../lan/terms'
import type { OwnView, PlayView } from '../../../lan/lan-view'
import type { Overview, OwnTurfView } from '../view'
import { turfResultOf } from './news'
import { talliesOf } from './report'
import type { TurfMatch } from './turf-match'
import type { TurfPlayer } from './turf-player'

export function turfView(now: number, match: TurfMatch, player: TurfPlayer | null): PlayView {
  const { board, own, result } = match
  const clock = match.clock(now)
  const playing = own && player && own.log.closed !== 'left' && clock >= 0
  const watching = !own || own.log.closed === 'left'
  const overview = result ? overviewOf(match, board, clock) : watching ? lateOverview(match, clock) : null
  return {
    me: playing ? ownView(match, player, clock) : null,
    result: turfResultOf(match),
    turf: {
      district: board.territory.district,
      endsAt: board.endsAt,
      score: { ...board.score },
      shops: board.shopsAt(clock),
      own: playing ? ownTurfView(match, player, clock) : null,
      overview,
      tallies: talliesOf(match),
    },
    seats: match.seats.map(({ index, species, log, absent }) => {
      const { room, state } = board.fighters[index]!
      const comrade = playing && species === own.species && state !== 'gone'
      return {
        alive: state === 'alive',
        cause: log.closed === 'left' ? 'left' : null,
        doubts: log.doubts,
        contact: !absent ? 'heard' : result ? 'counted-out' : 'out-of-contact',
        room: comrade ? room : (overview?.fighters.find(({ seat }) => seat === index)?.room ?? null),
      }
    }),
  }
}

function ownView({ board, own, result }: TurfMatch, { held, striking }: TurfPlayer, clock: number): OwnView {
  const fighter = board.fighters[own!.index]!
  const { side, room, waitUntil, fullWait } = fighter
  const alive = fighter.state === 'alive'
  const { here, nextDoor } = alive ? board.smellOf(fighter) : { here: 0, nextDoor: 0 }
  const senses = (count: number, where: Sense['where']) =>
    Array.from({ length: count }, (): Sense => ({ kind: otherSide(side), where }))
  return {
    species: side,
    room,
    exits: exitsOf(board.territory.cave, room),
    energy: 0,
    alive,
    senses: [...senses(here, 'here'), ...senses(nextDoor, 'adjacent')],
    resting: false,
    striking,
    waitMs: result ? 0 : Math.max(0, waitUntil - clock),
    fullWaitMs: fullWait,
    held,
  }
}

function ownTurfView({ board, own }: TurfMatch, { death }: TurfPlayer, clock: number): OwnTurfView {
  const { side, safeUntil, collecting } = board.fighters[own!.index]!
  return {
    intel: intelFor(board, own!.index, clock),
    leadUntil: side === 'human' ? Math.max(0, Math.min(board.leadUntil, board.endsAt)) : 0,
    safeUntil,
    collecting: collecting !== null,
    death,
  }
}

const overviewOf = ({ seats }: TurfMatch, { fighters, noises }: Board, at: number): Overview => ({
  at,
  fighters: fighters
    .filter(({ seat, state }) => state !== 'gone' && !seats[seat]!.absent)
    .map(({ seat, room, state }) => ({ seat, room, alive: state === 'alive' })),
  noises: noises.filter((noise) => noise.at > at - TURF.times.fade),
})

/** A watcher sees everybody, too late to tip anyone off. */
function lateOverview(match: TurfMatch, clock: number): Overview | null {
  const at = clock - RULES.times.lateView
  if (at < 0) return null
  const board = new Board(match.board.setup)
  for (const { event } of match.deeds) if (event.at <= at) board.apply(event)
  return overviewOf(match, board, at)
}
