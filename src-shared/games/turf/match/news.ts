import { dealStarts } from '../deal'
import { TURF } from '../numbers'
import type { Room } from '../../../cave/cave'
import type { LanNews, ResultView } from '../../../lan/lan-view'
import { isSame } from '../../../lan/wire/sameness'
import type { Deed, TurfMatch } from './turf-match'

const LAST_CALL_MS = 30_000
/** What comes to hand later than this, as after a cut, is no longer news. */
const STALE_MS = 3000

export const turfResultOf = ({ result }: TurfMatch): ResultView | null =>
  result && {
    winner: null,
    side: result.side,
    final: result.final,
    ...(result.walkover && { walkover: true }),
  }

/** Turns the course of the turf war on show into news, each piece once, and only what its player may know. */
export class TurfMatchNews {
  private started = false
  private called = false
  private deedsTold: number
  private newestShop = TURF.shops - 1
  private room: Room | null
  private result: ResultView | null = null
  /** By seat. */
  private readonly told: { doubts: number; absent: boolean }[]

  constructor(
    now: number,
    private readonly match: TurfMatch,
    private readonly tell: (news: LanNews) => void,
  ) {
    const { board, own } = match
    this.deedsTold = match.deeds.length
    this.room = own && dealStarts(board.territory, board.setup)[own.index]!
    this.told = match.seats.map(() => ({ doubts: 0, absent: false }))
    if (match.phase(now) === 'countdown') tell({ type: 'countdown' })
  }

  step(now: number): void {
    const { match, tell } = this
    const clock = match.clock(now)
    if (!this.started && clock >= 0) tell({ type: 'started', room: this.room })
    this.started ||= clock >= 0
    while (this.deedsTold < match.deeds.length) {
      const deed = match.deeds[this.deedsTold++]!
      if (deed.event.at > clock - STALE_MS) this.tellOf(deed)
    }
    const shop = match.board.shopsAt(clock).at(-1)!
    if (shop.number > this.newestShop) tell({ type: 'shop-opened', room: shop.room })
    this.newestShop = shop.number
    if (!this.called && clock >= this.lastCallAt && !match.result) tell({ type: 'last-call' })
    this.called ||= clock >= this.lastCallAt

    for (const { id: player, index, absent, log } of match.seats) {
      const told = this.told[index]!
      while (told.doubts < log.doubts.length)
        tell({ type: 'doubted', player, doubt: log.doubts[told.doubts++]! })
      if (absent !== told.absent && !log.closed && !match.result)
        tell({ type: absent ? 'vanished' : 'reappeared', player })
      told.absent = absent
    }
    const result = turfResultOf(match)
    if (result && !(this.result && isSame(result, this.result))) tell({ type: 'result', ...result })
    this.result = result
  }

  get wakeAt(): number {
    const { match } = this
    if (match.result) return Infinity
    const shopAt = match.board.shops[this.newestShop + 1]?.opensAt ?? Infinity
    return match.timeOf(!this.started ? 0 : Math.min(shopAt, this.called ? Infinity : this.lastCallAt))
  }

  private get lastCallAt(): number {
    const { endsAt } = this.match.board
    return endsAt >= 2 * LAST_CALL_MS ? endsAt - LAST_CALL_MS : Infinity
  }

  private tellOf({ event, victims }: Deed): void {
    const { match, tell } = this
    const { id: player, species } = match.seats[event.seat]!
    const own = event.seat === match.own?.index
    const comrade = species === match.own?.species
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
          share: 0,
        })
      }
      case 'returned':
        if (own) this.room = event.room
        return own ? tell({ type: 'returned', room: event.room }) : undefined
      case 'pointed':
        return comrade ? tell({ type: 'pointed', player, room: event.room }) : undefined
      case 'said':
        return comrade ? tell({ type: 'said', player, remark: event.remark }) : undefined
      case 'left':
        return tell({ type: 'died', victim: player, cause: 'left', killers: [], share: 0 })
    }
  }
}
