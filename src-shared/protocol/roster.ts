import type { LanNews } from './lan-view'
import { LIMITS, TIMING } from './limits'
import type { PeerState } from './messages'
import { ReplayWindow } from './replay-window'
import { looksAlike } from './sameness'

export interface Contact {
  id: string
  version: number
  /** One of this hub's own peers, heard in memory. */
  local: boolean
  /** Null until its first announcement, and for a peer of another version. */
  state: PeerState | null
  stateSequence: number
  heardAt: number
  timesHeard: number
  outOfContact: boolean
  packets: ReplayWindow
  transports: ReplayWindow
}

function remember<T>(memory: Map<string, T>, id: string, value: T): void {
  memory.delete(id)
  memory.set(id, value)
  if (memory.size > LIMITS.departed) memory.delete(memory.keys().next().value!)
}

/** Everyone who is heard, this hub's own peers among them. */
export class Roster {
  /** Goes up whenever something that is shown has changed. */
  revision = 0
  /** Nobody's silence needs a look before this. */
  sweepAt = Infinity
  private readonly contacts = new Map<string, Contact>()
  private readonly departed = new Map<string, true>()
  /** The last sequence numbers of those who fell silent, so that a recording cannot bring them back. */
  private readonly silent = new Map<string, { packets: number; transports: number }>()

  constructor(
    private readonly tell: (news: LanNews) => void,
    /** Whether a peer has a part in a match or a table of this hub's. */
    private readonly matters: (id: string) => boolean,
  ) {}

  get(id: string): Contact | undefined {
    return this.contacts.get(id)
  }

  stateOf(id: string): PeerState | null {
    return this.contacts.get(id)?.state ?? null
  }

  all(): IterableIterator<Contact> {
    return this.contacts.values()
  }

  hasDeparted(id: string): boolean {
    return this.departed.has(id)
  }

  isFresh(now: number, id: string, series: 'packets' | 'transports', sequence: number): boolean {
    const contact = this.contacts.get(id)
    return contact ? contact[series].isFresh(now, sequence) : sequence > (this.silent.get(id)?.[series] ?? 0)
  }

  /** The sender's entry, made if need be. Null if there is no room for it. */
  admit(now: number, id: string, version: number, local: boolean): Contact | null {
    const known = this.contacts.get(id)
    if (known) return known
    if (!local && !this.makeRoom(id)) return null
    const last = this.silent.get(id)
    this.silent.delete(id)
    const contact: Contact = {
      id,
      version,
      local,
      state: null,
      stateSequence: 0,
      heardAt: now,
      timesHeard: 0,
      outOfContact: false,
      packets: new ReplayWindow(last?.packets ?? 0),
      transports: new ReplayWindow(last?.transports ?? 0),
    }
    this.contacts.set(id, contact)
    this.sweepAt = Math.min(this.sweepAt, now + TIMING.outOfContact)
    this.revision++
    return contact
  }

  /** Only a packet newer than all the others is a sign of life. Returns whether this one is. */
  heard(now: number, contact: Contact, sequence: number): boolean {
    const newest = sequence > contact.packets.highest
    contact.packets.mark(now, sequence)
    if (!newest) return false
    contact.heardAt = now
    contact.timesHeard++
    if (contact.outOfContact) {
      contact.outOfContact = false
      this.sweepAt = Math.min(this.sweepAt, now + TIMING.outOfContact)
      this.revision++
    }
    return true
  }

  /** The highest sequence number wins. Returns whether this state did. */
  update(contact: Contact, sequence: number, state: PeerState): boolean {
    if (sequence <= contact.stateSequence) return false
    if (!contact.state && !contact.local && !state.bot) this.tell({ type: 'joined', label: state.label })
    if (!looksAlike(state, contact.state)) this.revision++
    contact.state = state
    contact.stateSequence = sequence
    return true
  }

  depart(id: string): void {
    remember(this.departed, id, true)
    const contact = this.contacts.get(id)
    if (contact) this.remove(contact, true)
  }

  sweep(now: number): void {
    if (now < this.sweepAt) return
    this.sweepAt = Infinity
    for (const contact of this.contacts.values()) {
      if (contact.local) continue
      if (now >= contact.heardAt + TIMING.silence) {
        this.drop(contact, true)
        continue
      }
      if (!contact.outOfContact && now >= contact.heardAt + TIMING.outOfContact) {
        contact.outOfContact = true
        this.revision++
      }
      const patience = contact.outOfContact ? TIMING.silence : TIMING.outOfContact
      this.sweepAt = Math.min(this.sweepAt, contact.heardAt + patience)
    }
  }

  /** Time that this peer slept is nobody's silence. */
  excuse(time: number): void {
    for (const contact of this.contacts.values()) contact.heardAt += time
  }

  dropRemote(): void {
    for (const contact of this.contacts.values()) if (!contact.local) this.drop(contact, false)
  }

  /** A flood of new keys displaces its own kind and the silent, never a peer that keeps speaking. */
  private makeRoom(newcomer: string): boolean {
    if (this.contacts.size < LIMITS.peers) return true
    const remote = [...this.contacts.values()].filter((contact) => !contact.local)
    if (remote.length < LIMITS.peers) return true
    const spare = (contact: Contact) => !this.matters(contact.id)
    const evicted =
      remote.find((contact) => (contact.outOfContact || contact.timesHeard < 2) && spare(contact)) ??
      (this.matters(newcomer) ? remote.findLast(spare) : undefined)
    if (evicted) this.drop(evicted, false)
    return evicted !== undefined
  }

  private drop(contact: Contact, told: boolean): void {
    const { id, packets, transports } = contact
    remember(this.silent, id, { packets: packets.highest, transports: transports.highest })
    this.remove(contact, told)
  }

  private remove({ id, state, local }: Contact, told: boolean): void {
    this.contacts.delete(id)
    this.revision++
    if (told && state && !local && !state.bot) this.tell({ type: 'departed', label: state.label })
  }
}
