import { isLoopback, type Endpoint } from '@shared/network/address'
import type { Origin } from '@shared/network/contact'
import type { Reach } from '@shared/network/diagnosis'
import type { Socket } from 'node:dgram'
import { isDeepStrictEqual } from 'node:util'
import { chooseAdapters, isWithinReach, listAdapters, onSubnetOf, type Adapter } from './adapters'
import { bindSocket, codeOf, Outlet } from './outlet'
import { Turns } from './turns'

export interface Channel {
  group: string
  port: number
  ttl: number
  interface?: string
}

interface Handlers {
  datagram(datagram: Buffer, from: Origin): void
  /** The adapters, or the hold on the shared port, are not what they were. */
  changed(): void
}

const LOOK_MS = 2000
/** Linux refuses a socket's twenty-first. */
const JOINS_A_SOCKET = 20
const MOST_PLACES = 1024

/** Every socket of one copy of the game, kept in step with the machine's adapters. */
export class Sockets {
  private all: Adapter[] = []
  private outlets: Outlet[] = []
  /** Bound to the port that all copies share. They only receive. */
  private listeners: Socket[] = []
  private portError: string | null = null
  private ownPort = 0
  /** Where each address lies, worked out once, since a flood asks for every datagram. */
  private readonly places = new Map<string, Outlet | 'routed' | 'out-of-reach'>()
  private readonly turns = new Turns()
  private timer?: NodeJS.Timeout
  private closed = false

  constructor(
    private readonly channel: Channel,
    private readonly handlers: Handlers,
  ) {}

  open(): Promise<void> {
    this.timer = setInterval(() => void this.look(), LOOK_MS)
    return this.look()
  }

  /** Brings the sockets into line with the adapters. `afresh` trusts none of the old ones. */
  look(afresh = false): Promise<void> {
    return this.turns.take(async () => {
      if (this.closed) return
      const before = this.outline()
      const moved = await this.openOutlets(afresh)
      if (moved || this.portError) await this.listen()
      if (afresh || !isDeepStrictEqual(before, this.outline())) this.handlers.changed()
    })
  }

  /** Joining again makes the system tell the switch again. */
  rejoin(): Promise<void> {
    return this.turns.take(async () => {
      if (!this.closed) await this.listen()
    })
  }

  multicast(datagram: Uint8Array): void {
    const { group, port } = this.channel
    for (const outlet of this.outlets) outlet.send(datagram, { address: group, port }, true)
  }

  broadcast(datagram: Uint8Array): void {
    // A TTL of 0 asks that announcements stay on this machine.
    if (this.channel.ttl === 0) return
    for (const outlet of this.outlets) outlet.broadcast(datagram, this.channel.port)
  }

  unicast(datagram: Uint8Array, to: Origin): void {
    const place = this.placeOf(to.address)
    if (place === 'out-of-reach') return
    const known = this.outlets.find(({ adapter }) => adapter.address === to.adapter) ?? place
    for (const outlet of known === 'routed' ? this.outlets : [known]) outlet.send(datagram, to, false)
  }

  reaches(address: string): boolean {
    return this.placeOf(address) !== 'out-of-reach'
  }

  /** Where this copy can be called: at the shared port if it has that, and otherwise at its own. */
  get doors(): Endpoint[] {
    return this.outlets.map(({ adapter, port }) => ({
      address: adapter.address,
      port: this.portError ? port : this.channel.port,
    }))
  }

  reach(): Pick<Reach, 'stranded' | 'portError' | 'adapters'> {
    return {
      stranded: !this.channel.interface && this.outlets.every(({ adapter }) => isLoopback(adapter.address)),
      portError: this.portError,
      adapters: this.outlets.map((outlet) => outlet.report()),
    }
  }

  close(): Promise<void> {
    this.closed = true
    clearInterval(this.timer)
    return this.turns.take(async () => {
      await Promise.all([this.closeListeners(), ...this.outlets.map((outlet) => outlet.close())])
    })
  }

  private outline(): unknown {
    return [this.portError, this.doors]
  }

  /** Returns whether any was opened or closed. */
  private async openOutlets(afresh: boolean): Promise<boolean> {
    const old = this.outlets
    this.all = listAdapters()
    this.outlets = chooseAdapters(this.all, this.channel.interface).map(
      (adapter) =>
        old.find((outlet) => isDeepStrictEqual(outlet.adapter, adapter)) ??
        new Outlet(adapter, () => void this.look()),
    )
    this.places.clear()
    const gone = old.filter((outlet) => !this.outlets.includes(outlet))
    const due = this.outlets.filter((outlet) => afresh || outlet.stale || !old.includes(outlet))
    await Promise.all(gone.map((outlet) => outlet.close()))
    for (const outlet of due) {
      await outlet.open(this.ownPort, this.channel.ttl, (datagram, from) =>
        this.receive(datagram, from, outlet),
      )
      this.ownPort ||= outlet.port
    }
    return gone.length + due.length > 0
  }

  private async listen(): Promise<void> {
    await this.closeListeners()
    for (const outlet of this.outlets) Object.assign(outlet, { joined: false, joinProblem: null })
    try {
      for (const [index, outlet] of this.outlets.entries()) {
        if (index % JOINS_A_SOCKET === 0) {
          const shared = { address: '0.0.0.0', port: this.channel.port }
          this.listeners.push(
            await bindSocket(shared, true, (datagram, from) => this.receive(datagram, from)),
          )
        }
        this.join(this.listeners.at(-1)!, outlet)
      }
      this.portError = null
    } catch (error) {
      this.portError = codeOf(error)
    }
  }

  private join(listener: Socket, outlet: Outlet): void {
    try {
      listener.addMembership(this.channel.group, outlet.adapter.address)
      outlet.joined = true
    } catch (error) {
      // A second address of one adapter has joined already.
      outlet.joined = codeOf(error) === 'EADDRINUSE'
      if (!outlet.joined) outlet.joinProblem = `cannot join the group: ${codeOf(error)}`
    }
  }

  private async closeListeners(): Promise<void> {
    await Promise.all(
      this.listeners.splice(0).map((socket) => new Promise<void>((done) => socket.close(done))),
    )
  }

  private receive(datagram: Buffer, { address, port }: Endpoint, through?: Outlet): void {
    const place = this.placeOf(address)
    if (this.closed || place === 'out-of-reach') return
    if (this.outlets.some((own) => own.port === port && own.adapter.address === address)) return
    const outlet = through ?? (place === 'routed' ? undefined : place)
    if (outlet) outlet.heard++
    this.handlers.datagram(datagram, { address, port, adapter: outlet?.adapter.address })
  }

  private placeOf(address: string): Outlet | 'routed' | 'out-of-reach' {
    let place = this.places.get(address)
    if (!place) {
      const chosen = this.outlets.map(({ adapter }) => adapter)
      place = isWithinReach(address, chosen, this.all)
        ? (this.outlets.find(({ adapter }) => onSubnetOf(adapter, address)) ?? 'routed')
        : 'out-of-reach'
      if (this.places.size >= MOST_PLACES) this.places.clear()
      this.places.set(address, place)
    }
    return place
  }
}
