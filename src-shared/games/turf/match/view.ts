import { exitsOf } from '../../../cave/cave'
import { CLAIMS } from '../../../chase/story/facts'
import type { Sense } from '../../../chase/terms'
import type { ChasePlayer, OwnView } from '../../../chase/view'
import { talliesOf } from '../awards'
import { Board } from '../board'
import { Hunch } from '../hunch'
import { intelFor } from '../intel'
import { TURF } from '../numbers'
import { otherSide } from '../terms'
import type { Overview, OwnTurfView } from '../view'
import type { TurfPlayer } from './player'
import type { TurfState } from './state'

/** What one peer's player may see. */
export class TurfViews {
  private hunch?: Hunch

  constructor(
    private readonly match: TurfState,
    private readonly player: TurfPlayer | null,
  ) {}

  /** One who has signed off, in a match that has then `resumed`, watches the rest. */
  at(clock: number, { over, resumed }: { over: boolean; resumed: boolean }, stage: boolean) {
    const { board, own, seats, course, bell } = this.match
    const watching = own?.log.leftAt !== null || (resumed && !over && !!own.log.closed)
    const playing = !watching && clock >= 0
    const overview = over
      ? overviewOf(board, clock)
      : !watching
        ? null
        : stage
          ? { ...overviewOf(board, clock), fighters: [] }
          : this.lateOverview(clock)
    return {
      me: playing ? this.ownView(clock, over) : null,
      turf: {
        district: board.territory.district,
        endsAt: bell.at,
        score: { ...board.score },
        shops: board.shopsAt(clock),
        own: playing ? this.ownTurfView(clock) : null,
        overview,
        tallies: talliesOf(board.setup.sides, course),
      },
      seats: seats.map(({ index, species, bot, log, absent }): Partial<ChasePlayer> => {
        const { room, state } = board.fighters[index]!
        const comrade = playing && species === own!.species && state !== 'gone'
        return {
          alive: state === 'alive',
          cause: (bot ? log.closed?.type === 'left' : log.leftAt !== null) ? 'left' : null,
          doubts: log.doubts,
          claims: log.doubts.map((doubt) => CLAIMS[doubt]),
          contact: !absent || log.closed ? 'heard' : over ? 'counted-out' : 'out-of-contact',
          ...(log.keeper.seat !== index && !log.closed && { piloted: !bot }),
          room: comrade ? room : (overview?.fighters.find(({ seat }) => seat === index)?.room ?? null),
        }
      }),
    }
  }

  private ownView(clock: number, over: boolean): OwnView {
    const { board, own } = this.match
    const { held, striking } = this.player!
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
      alive,
      senses: [...senses(here, 'here'), ...senses(nextDoor, 'adjacent')],
      resting: false,
      striking,
      waitMs: over ? 0 : Math.max(0, waitUntil - clock),
      fullWaitMs: fullWait,
      held,
    }
  }

  private ownTurfView(clock: number): OwnTurfView {
    const { board, own, course } = this.match
    const { side, collecting } = board.fighters[own!.index]!
    this.hunch ??= new Hunch(board.setup, own!.index)
    return {
      intel: intelFor(board, own!.index, clock),
      suspects: this.hunch.suspectsAfter(course),
      leadUntil: side === 'human' ? Math.max(0, Math.min(board.leadUntil, this.match.bell.at)) : 0,
      collecting: collecting !== null,
      death: this.player!.death,
    }
  }

  /** A watcher sees everybody, late. */
  private lateOverview(clock: number): Overview | null {
    const at = clock - TURF.times.lateView
    if (at < 0) return null
    const board = new Board(this.match.board.setup)
    for (const event of this.match.course) if (event.at <= at) board.apply(event)
    return overviewOf(board, at)
  }
}

const overviewOf = ({ fighters, noises }: Board, at: number): Overview => ({
  at,
  fighters: fighters
    .filter(({ state }) => state !== 'gone')
    .map(({ seat, room, state }) => ({ seat, room, alive: state === 'alive' })),
  noises: noises.filter((noise) => noise.at > at - TURF.times.fade),
})
