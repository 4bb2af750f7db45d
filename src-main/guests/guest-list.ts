import { GUEST_LIMITS, type GuestTimes } from '@shared/guests/limits'
import type { GuestEntry } from '@shared/guests/status'
import { nameFault } from '@shared/base/player-name'
import { DONE, refuse, type Refusal, type Result } from '@shared/base/result'
import { INVISIBLE, LONGEST_NAME, plainText } from '@shared/base/text'
import type { Species } from '@shared/lan/terms'
import QuickLRU from 'quick-lru'
import type { LanSession } from '../lan/lan-session'
import type { BrowserLine } from './browser-line'
import { randomKey } from './door'
import { Guest } from './guest'

const FULL = refuse(
  'full',
  `This host has ${GUEST_LIMITS.guests} guests, and can take no more. Somebody else with the game can invite you.`,
)
const UNKNOWN = refuse('unknown-ticket', 'The host does not know you any more. Join again.')
const IN_USE = refuse('ticket-in-use', 'That guest is playing in another tab.')
const TURNED_OUT = refuse('turned-out', 'The host has turned you out.')
const AWAY = refuse('away', 'You were away too long.')

/** Who is in, by their tickets. */
export class GuestList {
  private readonly guests = new Map<string, Guest>()
  /** The names of those who stayed away. They hold no place, but need not ask to be let in again. */
  private readonly former = new QuickLRU<string, string>({ maxSize: 256 })
  private numbered = 0

  constructor(
    private readonly lan: LanSession,
    private readonly times: GuestTimes,
    private readonly changed: () => void,
  ) {}

  get entries(): GuestEntry[] {
    return [...this.guests.values()].map(({ entry }) => entry)
  }

  admit(line: BrowserLine, typed: string, species: Species = 'human'): Result<null> {
    const name = typed.replace(INVISIBLE, '').trim() && typed.trim()
    const fault = nameFault(name)
    return fault ? refuse('bad-name', fault) : this.add(line, plainText(name, LONGEST_NAME), species, false)
  }

  readmit(line: BrowserLine, ticket: string, sameTab: boolean): Result<null> {
    const guest = this.guests.get(ticket)
    if (guest) {
      if (guest.entry.connected && !sameTab) return IN_USE
      guest.connect(line)
      return DONE
    }
    const name = this.former.get(ticket)
    const added = name === undefined ? UNKNOWN : this.add(line, name, 'human', true)
    if (added.ok) this.former.delete(ticket)
    return added
  }

  turnOut(number: number): Result<null> {
    const guest = [...this.guests.values()].find(({ identity }) => identity.number === number)
    if (!guest) return refuse('no-such-guest', 'That guest has gone already.')
    this.remove(guest, TURNED_OUT)
    return DONE
  }

  /** After this, only those who are in can come back without asking. */
  forgetFormer(): void {
    this.former.clear()
  }

  sendAllHome(why: Refusal): void {
    for (const guest of this.guests.values()) this.remove(guest, why)
  }

  private add(line: BrowserLine, name: string, species: Species, seatLost: boolean): Result<null> {
    if (this.guests.size >= GUEST_LIMITS.guests) return FULL
    const ticket = randomKey()
    const guest = new Guest(
      { number: ++this.numbered, name, ticket },
      this.lan.addGuest({ name, species }),
      this.times,
    )
    this.guests.set(ticket, guest)
    guest.on('change', this.changed)
    guest.on('gone', () => {
      this.former.set(ticket, name)
      this.remove(guest, AWAY)
    })
    guest.connect(line, seatLost)
    return DONE
  }

  private remove(guest: Guest, why: Refusal): void {
    this.guests.delete(guest.identity.ticket)
    guest.leave(why)
    this.changed()
  }
}
