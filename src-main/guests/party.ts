import { GUEST_TIMES, type GuestTimes } from '@shared/guests/limits'
import { entrySchema, type Entry } from '@shared/guests/messages'
import type { GuestStatus, HostCommand } from '@shared/guests/status'
import { endpointText, familyOf, isLoopback, LOOPBACK } from '@shared/lan/network/address'
import { parseWith } from '@shared/base/parse'
import { accept, DONE, refuse, type Result } from '@shared/base/result'
import QuickLRU from 'quick-lru'
import { chooseAdapters, listAdapters, offered } from '../lan/adapters'
import { PLATFORM } from '../lan/connection'
import type { LanSession } from '../lan/lan-session'
import { BigScreens } from './big-screens'
import { BrowserLine } from './browser-line'
import { Door, isSame, randomKey } from './door'
import { GuestList, type EndedVisits } from './guest-list'
import { listen } from './listen'
import { readPageFiles, type PageFiles } from './page-files'
import { WebServer } from './web-server'

export interface PartyOptions {
  /** The built guests' page. */
  pageFolder: string
  /** The one address to serve. With none, every IPv4 address is. */
  interface?: string
  port?: number
  times?: GuestTimes
}

const ADAPTERS_MS = 2000

const NO_ENTRY = refuse('no-pass', 'The first message must give the link’s key or the host’s code.')
const DOOR_CLOSED = refuse('door-closed', 'The host has closed the door. Ask them to open it.')
const IN_USE = refuse('ticket-in-use', 'That guest is playing in another tab.')
const TURNED_OUT = refuse('turned-out', 'The host has turned you out.')
const EARLIER_PARTY = refuse(
  'unknown-ticket',
  'The host stopped while you were away, and has started again. Join again.',
)
const SCREEN_OUTDATED = refuse('new-link', 'The host has made a new link. Type the new code.')
const HOST_GONE = refuse('host-gone', 'The host has stopped inviting guests, or quit.')

/** One spell of inviting guests: the server, its door, and all who have come in. */
export class Party {
  private readonly server: WebServer
  private readonly guests: GuestList
  private readonly screens: BigScreens
  private readonly times: GuestTimes
  private readonly startedAt = performance.now()
  private readonly ended: EndedVisits = new QuickLRU({ maxSize: 1024 })
  /** Lets in the host's own big screen, whatever the door and the link. */
  private readonly ownKey = randomKey()
  private door = new Door()
  private doorOpen = true
  private takenPort: number | null = null
  private adapters: { name: string; address: string }[] = []
  private chosenAddress: string | null = null
  private timer?: NodeJS.Timeout
  private reported = ''
  private closed = false

  /** `report` is given the status whenever it has changed. */
  static async start(
    lan: LanSession,
    options: PartyOptions,
    report: (status: GuestStatus) => void,
  ): Promise<Result<Party>> {
    const party = new Party(lan, await readPageFiles(options.pageFolder), options, report)
    const listening = await listen(party.server, options.interface ?? '0.0.0.0', options.port)
    if (!listening.ok) return listening
    party.takenPort = listening.value.takenPort
    party.timer = setInterval(() => party.lookAround(), ADAPTERS_MS)
    party.lookAround()
    return accept(party)
  }

  private constructor(
    lan: LanSession,
    files: PageFiles,
    private readonly options: PartyOptions,
    private readonly report: (status: GuestStatus) => void,
  ) {
    this.times = options.times ?? GUEST_TIMES
    this.guests = new GuestList(lan, this.times, this.ended, () => this.changed())
    this.screens = new BigScreens(lan, this.ended, () => this.changed())
    this.server = new WebServer(files, this.times, (socket) => {
      const line = new BrowserLine(socket, this.times)
      line.on('entry', (message) => {
        const entered = this.enter(line, message)
        if (!entered.ok) line.hangUp(entered)
      })
    })
  }

  get status(): GuestStatus {
    const { port, reached } = this.server
    const addresses = this.adapters.map(({ name, address }) => ({
      adapter: name,
      address: endpointText({ address, port }),
      link: this.linkAt(address),
    }))
    const { address, link } = addresses.find((each) => each.address === this.chosenAddress) ?? addresses[0]!
    const loopbackOnly = this.adapters.every((adapter) => isLoopback(adapter.address))
    return {
      invitation: { link, address, code: this.door.code, doorOpen: this.doorOpen },
      addresses,
      loopbackOnly,
      port,
      takenPort: this.takenPort,
      unreached: !reached && !loopbackOnly && performance.now() > this.startedAt + this.times.unreached,
      platform: PLATFORM,
      guests: this.guests.entries,
      screens: this.screens.count,
    }
  }

  /** For a big screen on this machine, which should not depend on the Wi-Fi. */
  get ownScreenLink(): string {
    return `${this.linkAt(this.options.interface ?? LOOPBACK, this.ownKey)}/screen`
  }

  command(command: Exclude<HostCommand, { do: 'invite' | 'stop' }>): Result<null> {
    if (command.do === 'turn-out') return this.turnOut(command.guest)
    if (command.do === 'door') this.doorOpen = command.open
    else if (command.do === 'show-address') this.chosenAddress = command.address
    else {
      this.door = new Door()
      // Any guest can open a big screen, and would read the new code there.
      this.screens.dismiss(SCREEN_OUTDATED, ({ own }) => !own)
    }
    this.changed()
    return DONE
  }

  async close(): Promise<void> {
    this.closed = true
    clearInterval(this.timer)
    this.guests.dismiss(HOST_GONE, () => true)
    this.screens.close(HOST_GONE)
    await this.server.close()
  }

  /** With the guest go their browser's other tabs, each of which would be a way back in. */
  private turnOut(number: number): Result<null> {
    const out = this.guests.all.find(({ identity }) => identity.number === number)
    if (!out) return refuse('no-such-guest', 'That guest has gone already.')
    const isTheirs = ({ browser }: { browser?: string }) => !!browser && browser === out.identity.browser
    this.screens.dismiss(TURNED_OUT, isTheirs)
    this.guests.dismiss(TURNED_OUT, (guest) => guest === out || isTheirs(guest.identity))
    return DONE
  }

  /** The key follows the #, so that it is in no request for a file. */
  private linkAt(address: string, key = this.door.key): string {
    return `http://${endpointText({ address, port: this.server.port })}/#${key}`
  }

  private enter(line: BrowserLine, message: unknown): Result<null> {
    if (this.closed) return HOST_GONE
    const read = parseWith(entrySchema, message)
    if (!read.ok) return NO_ENTRY
    const entry = read.value
    if (entry.as === 'returning') return this.readmit(line, entry)
    const own = entry.as === 'screen' && isSame(entry.pass, this.ownKey)
    const passed = own ? DONE : this.door.check(entry.pass, line.address)
    if (!passed.ok) return passed
    const away = entry.as === 'guest' && this.guests.findAway(entry)
    if (away) return this.readmit(line, { as: 'returning', ticket: away.identity.ticket, sameTab: true })
    if (!this.doorOpen && !own) return DOOR_CLOSED
    if (entry.as === 'guest') return this.guests.admit(line, entry)
    return this.screens.admit(line, { browser: entry.browser, own }, this.status.invitation)
  }

  private readmit(
    line: BrowserLine,
    { ticket, sameTab, pass = '' }: Extract<Entry, { as: 'returning' }>,
  ): Result<null> {
    const screen = this.screens.find(ticket)
    if (screen) return this.screens.admit(line, screen, this.status.invitation, ticket)
    const guest = this.guests.find(ticket)
    if (!guest) return this.ended.get(ticket) ?? EARLIER_PARTY
    if (!sameTab && guest.entry.connected) return IN_USE
    // A phone that slept has its tab still. One who closed it has left, and needs the link to pass a closed door.
    if (!sameTab && !this.doorOpen && !this.door.check(pass, line.address).ok) return DOOR_CLOSED
    guest.connect(line)
    return DONE
  }

  /** The machine may have joined another network. */
  private lookAround(): void {
    const only = this.options.interface
    const served = offered(
      chooseAdapters(listAdapters(), only).filter(({ address }) =>
        only ? address === only : familyOf(address) === 4,
      ),
    )
    this.adapters = served.length > 0 ? served : [{ name: 'this machine', address: only ?? LOOPBACK }]
    this.changed()
  }

  private changed(): void {
    if (this.closed) return
    const { status } = this
    const text = JSON.stringify(status)
    if (text === this.reported) return
    this.reported = text
    this.screens.show(status.invitation)
    this.report(status)
  }
}
