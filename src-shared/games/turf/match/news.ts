import type { Room } from '../../../cave/cave'
import { seatTeller } from '../../../chase/seat-news'
import { dealStarts } from '../deal'
import { TURF } from '../numbers'
import type { Deed, TurfState } from './state'

const LAST_CALL_MS = 30_000
/** What comes to hand later than this, as after a cut, is no longer news. */
const STALE_MS = 3000

/** Turns the course of a turf war into news, each piece once, and only what this peer's player may know. */
export class TurfMatchNews {
  private called = false
  private deedsTold = 0
  private newestShop = TURF.shops - 1
  private room: Room | null
  private readonly tellOfSeats

  constructor(private readonly match: TurfState) {
    const { board, own, seats, setup } = match
    this.room = own && dealStarts(board.territory, board.setup)[own.index]!
    this.tellOfSeats = seatTeller(setup, (seat) => seats[seat]!.log.doubts)
  }

  step(now: number, undecided: boolean): void {
    const { board, deeds, setup } = this.match
    const clock = this.match.clock(now)
    while (this.deedsTold < deeds.length) {
      const deed = deeds[this.deedsTold++]!
      if (deed.event.at > clock - STALE_MS * setup.clock.tempo) this.tellOf(deed)
    }
    this.tellOfSeats(now, undecided)
    if (!undecided) return
    const shop = board.shopsAt(clock).at(-1)!
    if (shop.number > this.newestShop) setup.tell({ type: 'shop-opened', room: shop.room })
    this.newestShop = shop.number
    if (!this.called && clock >= this.lastCallAt) setup.tell({ type: 'last-call' })
    this.called ||= clock >= this.lastCallAt
  }

  /** While the match is undecided. Its clock stops at the bell, so what is due after that never comes. */
  get wakeAt(): number {
    const { board, setup, bell } = this.match
    const shopAt = board.shops[this.newestShop + 1]?.opensAt ?? Infinity
    const at = Math.min(shopAt, this.called ? Infinity : this.lastCallAt)
    return at < bell.at ? setup.clock.timeOf(at) : Infinity
  }

  private get lastCallAt(): number {
    const { endsAt } = this.match.board
    return endsAt >= 2 * LAST_CALL_MS ? endsAt - LAST_CALL_MS : Infinity
  }

  private tellOf({ event, victims }: Deed): void {
    const { match } = this
    const { tell } = match.setup
    const { id: player, species, log } = match.seats[event.seat]!
    const playing = match.own?.log.leftAt === null
    const own = playing && event.seat === match.own!.index
    const comrade = playing && species === match.own!.species
    switch (event.type) {
      case 'moved':
        if (!own) return
        tell({ type: 'moved', from: this.room!, room: event.room })
        this.room = event.room
        return victims ? tell({ type: 'pounced', room: event.room }) : undefined
      case 'fired': {
        const room = match.board.fighters[event.seat]!.room
        return tell(
          own
            ? { type: 'fired', from: room, flight: [...event.flight], struck: victims !== 0 }
            : { type: 'gunshot', player, room },
        )
      }
      case 'began-collecting':
        return own ? tell({ type: 'collecting', room: this.room! }) : undefined
      case 'collected':
        return tell({ type: 'collected', player, room: match.board.shops[event.shop]!.room })
      case 'died': {
        const cause = species === 'human' ? 'eaten' : 'shot'
        return tell({
          type: 'died',
          victim: player,
          cause,
          killers: [match.seats[event.killer]!.id],
        })
      }
      case 'returned':
        if (own) this.room = event.room
        return own ? tell({ type: 'returned', room: event.room }) : undefined
      case 'pointed':
        return comrade ? tell({ type: 'pointed', player, room: event.room }) : undefined
      case 'said':
        return comrade ? tell({ type: 'said', player, remark: event.remark }) : undefined
      case 'vanished':
      case 'reappeared':
      case 'relieved':
        return log.closed ? undefined : tell({ type: event.type, player })
      case 'left':
        return tell({ type: 'died', victim: player, cause: 'left', killers: [] })
    }
  }
}
