import { GUEST_LIMITS, type GuestTimes } from '@shared/guests/limits'
import type { Entry } from '@shared/guests/messages'
import { distinctName } from '@shared/guests/namesakes'
import type { GuestEntry } from '@shared/guests/status'
import { nameFault } from '@shared/base/player-name'
import { DONE, refuse, type Refusal, type Result } from '@shared/base/result'
import { INVISIBLE, LONGEST_NAME, plainText } from '@shared/base/text'
import { nameIn } from '@shared/lan/story/facts'
import type QuickLRU from 'quick-lru'
import type { LanSession } from '../lan/lan-session'
import type { BrowserLine } from './browser-line'
import { randomKey } from './door'
import { Guest } from './guest'

const FULL = refuse(
  'full',
  `This host has ${GUEST_LIMITS.guests} guests, and can take no more. Somebody else with the game can invite you.`,
)
const GAVE_WAY = refuse('gave-way', 'You were away for a long time, and a newcomer needed your place.')

type Newcomer = Extract<Entry, { as: 'guest' }>

/** Why each ticket that is no longer good was taken back, for a phone that slept through the farewell. */
export type EndedVisits = QuickLRU<string, Refusal>

/** Who is in, by their tickets. A guest who is away is still on it, and nobody who is not can come back. */
export class GuestList {
  private readonly guests = new Map<string, Guest>()
  private numbered = 0

  constructor(
    private readonly lan: LanSession,
    private readonly times: GuestTimes,
    private readonly ended: EndedVisits,
    private readonly changed: () => void,
  ) {}

  get all(): Guest[] {
    return [...this.guests.values()]
  }

  get entries(): GuestEntry[] {
    return this.all.map(({ entry }) => entry)
  }

  find(ticket: string): Guest | undefined {
    return this.guests.get(ticket)
  }

  /** One who is away, and joins again from the same browser under the same name, is no newcomer. */
  findAway({ browser, name }: Newcomer): Guest | undefined {
    return this.all.find(
      ({ identity, entry }) =>
        browser && identity.browser === browser && identity.name === name.trim() && !entry.connected,
    )
  }

  admit(line: BrowserLine, entry: Newcomer): Result<null> {
    const typed = entry.name.replace(INVISIBLE, '').trim() && entry.name.trim()
    const fault = nameFault(typed)
    if (fault) return refuse('bad-name', fault)
    if (!this.makeRoom()) return FULL

    const { label, match } = this.lan.state().view
    const wanted = plainText(typed, LONGEST_NAME)
    const name = distinctName(wanted, [nameIn(label), ...this.entries.map((other) => other.name)])
    const guest = new Guest(
      { number: ++this.numbered, name, ticket: randomKey(), browser: entry.browser },
      this.lan.addGuest({ name, species: entry.species ?? 'human' }),
      this.times,
      this.changed,
    )
    this.guests.set(guest.identity.ticket, guest)
    if (match?.seated) void guest.sitAt(match)
    guest.connect(
      line,
      name === wanted ? [] : [`Somebody here is called ${wanted} already, so you are ${name}.`],
    )
    return DONE
  }

  dismiss(why: Refusal, chosen: (guest: Guest) => boolean): void {
    for (const guest of this.all.filter(chosen)) {
      this.guests.delete(guest.identity.ticket)
      this.ended.set(guest.identity.ticket, why)
      guest.leave(why)
    }
    this.changed()
  }

  private makeRoom(): boolean {
    if (this.guests.size < GUEST_LIMITS.guests) return true
    const longestAway = this.all.reduce((one, other) => (other.awayMs > one.awayMs ? other : one))
    if (longestAway.awayMs <= this.times.givesWay) return false
    this.dismiss(GAVE_WAY, (guest) => guest === longestAway)
    return true
  }
}
