import { GUEST_TIMES, type GuestTimes } from '@shared/guests/limits'
import { entrySchema } from '@shared/guests/messages'
import type { GuestStatus, HostCommand } from '@shared/guests/status'
import { endpointText, familyOf, isLoopback, LOOPBACK } from '@shared/lan/network/address'
import { parseWith } from '@shared/base/parse'
import { accept, DONE, refuse, type Result } from '@shared/base/result'
import { chooseAdapters, listAdapters, offered } from '../lan/adapters'
import { PLATFORM } from '../lan/connection'
import type { LanSession } from '../lan/lan-session'
import { BigScreens } from './big-screens'
import { BrowserLine } from './browser-line'
import { Door } from './door'
import { GuestList } from './guest-list'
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
const SCREEN_OUTDATED = refuse('new-link', 'The host has made a new link. Type the new code.')
const HOST_GONE = refuse(
  'host-gone',
  'The host has stopped inviting guests, or quit. Any match goes on without you.',
)

/** One spell of inviting guests: the server, its door, and all who have come in. */
export class Party {
  private readonly server: WebServer
  private readonly guests: GuestList
  private readonly screens: BigScreens
  private readonly times: GuestTimes
  private readonly startedAt = performance.now()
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
    this.guests = new GuestList(lan, this.times, () => this.changed())
    this.screens = new BigScreens(lan, () => this.changed())
    this.server = new WebServer(files, (socket, address) => {
      const line = new BrowserLine(socket, address, this.times)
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
    return `${this.linkAt(this.ownAddress)}/screen`
  }

  command(command: Exclude<HostCommand, { do: 'invite' | 'stop' }>): Result<null> {
    if (command.do === 'turn-out') return this.guests.turnOut(command.guest)
    if (command.do === 'door') this.doorOpen = command.open
    else if (command.do === 'show-address') this.chosenAddress = command.address
    else {
      this.door = new Door()
      this.guests.forgetFormer()
      // Any guest can open a big screen, and would read the new code there.
      this.screens.hangUp(SCREEN_OUTDATED)
    }
    this.changed()
    return DONE
  }

  async close(): Promise<void> {
    this.closed = true
    clearInterval(this.timer)
    this.guests.sendAllHome(HOST_GONE)
    this.screens.hangUp(HOST_GONE)
    await this.server.close()
  }

  private get ownAddress(): string {
    return this.options.interface ?? LOOPBACK
  }

  /** The key follows the #, so that it is in no request for a file. */
  private linkAt(address: string): string {
    return `http://${endpointText({ address, port: this.server.port })}/#${this.door.key}`
  }

  private enter(line: BrowserLine, message: unknown): Result<null> {
    if (this.closed) return HOST_GONE
    const read = parseWith(entrySchema, message)
    if (!read.ok) return NO_ENTRY
    const entry = read.value
    if (entry.as === 'returning') return this.guests.readmit(line, entry.ticket, entry.sameTab)
    const passed = this.door.check(entry.pass, line.address)
    if (!passed.ok) return passed
    if (entry.as === 'screen') {
      const isKnown = line.address === this.ownAddress || this.screens.hasShownAt(line.address)
      return this.doorOpen || isKnown ? this.screens.add(line, this.status.invitation) : DOOR_CLOSED
    }
    return this.doorOpen ? this.guests.admit(line, entry.name, entry.species) : DOOR_CLOSED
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
