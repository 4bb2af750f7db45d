import { withoutZone, type Endpoint, type Family } from '@shared/lan/network/address'
import type { SocketState } from '@shared/lan/network/diagnosis'
import type { PeerEndpoint } from '@shared/lan/network/ip-path'
import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import QuickLRU from 'quick-lru'
import { AdapterSocket, type Channel } from './adapter-socket'
import { adaptersFor, chooseAdapters, listAdapters, offered, type Adapter } from './adapters'
import { SharedPort } from './shared-port'

export type { Channel }

interface Handlers {
  datagram(datagram: Buffer, from: PeerEndpoint, atSharedPort: boolean): void
  /** The adapters, or the hold on the shared port, are not what they were. */
  changed(): void
}

const REFRESH_MS = 2000
const FAMILIES = [4, 6] as const

/** Every socket of one copy of the game, kept in step with the machine's adapters. */
export class Sockets {
  /** The port that this copy asks for on every adapter. */
  ownPort = 0
  closed = false
  /** Where this copy can be called, likeliest first: at the shared port if it has that, and otherwise at its own. */
  ownEndpoints: Endpoint[] = []
  private all: Adapter[] = []
  private own: AdapterSocket[] = []
  private readonly shared: Record<Family, SharedPort>
  /** Worked out once for each address, since a flood asks for every datagram. */
  private readonly socketsByAddress = new QuickLRU<string, AdapterSocket[]>({ maxSize: 1024 })
  private readonly inTurn = pLimit(1)
  private timer?: NodeJS.Timeout

  constructor(
    private readonly channel: Channel,
    private readonly handlers: Handlers,
  ) {
    const sharedPort = (family: Family) =>
      new SharedPort(family, channel.port, (datagram, from) => this.receive(datagram, from))
    this.shared = { 4: sharedPort(4), 6: sharedPort(6) }
  }

  open(): Promise<void> {
    this.timer = setInterval(() => void this.refresh(), REFRESH_MS)
    return this.refresh()
  }

  /** Brings the sockets into line with the adapters. `afresh` trusts none of the old ones. */
  refresh(afresh = false): Promise<void> {
    return this.inTurn(async () => {
      if (this.closed) return
      const before = this.outline()
      const old = this.own
      const opened = await this.openOwn(afresh)
      for (const family of FAMILIES) {
        const ofFamily = (sockets: AdapterSocket[]) => sockets.filter((socket) => socket.family === family)
        const [was, is, port] = [ofFamily(old), ofFamily(this.own), this.shared[family]]
        const same = was.length === is.length && is.every((socket) => was.includes(socket))
        // Binding again loses datagrams, so an adapter that only fails or recovers does not cause it.
        if (afresh || !same || port.error) await port.open(is)
        else port.join(opened)
      }
      this.ownEndpoints = this.callableEndpoints()
      if (afresh || !isDeepStrictEqual(before, this.outline())) this.handlers.changed()
    })
  }

  /** Joining again makes the system tell the switch again. */
  rejoin(): Promise<void> {
    return this.inTurn(() => {
      for (const family of FAMILIES) this.shared[family].join(this.own, true)
    })
  }

  /** The sockets that multicast by one version of IP. IPv6 stands by where there is IPv4, unless `alongsideIpv4`. */
  multicasters(family: Family, alongsideIpv4 = false): AdapterSocket[] {
    const hasIpv4 = ({ adapter }: AdapterSocket) =>
      this.own.some((other) => other.family === 4 && other.adapter.name === adapter.name)
    return this.own.filter(
      (socket) =>
        socket.family === family &&
        socket.group &&
        // Copies on one machine always have IPv4 in common, and a TTL of 0 asks that announcements stay there.
        (family === 4 || (this.channel.ttl > 0 && (alongsideIpv4 || !hasIpv4(socket)))),
    )
  }

  broadcast(datagram: Uint8Array): void {
    if (this.channel.ttl > 0) for (const socket of this.own) socket.broadcast(datagram)
  }

  unicast(datagram: Uint8Array, to: PeerEndpoint): void {
    const fitting = this.socketsFor(to.address)
    if (fitting.length === 0) return
    const heardOn = this.own.find(({ adapter }) => adapter.address === to.adapter)
    const sockets = heardOn ? [heardOn] : fitting
    for (const socket of sockets) socket.unicast(datagram, to)
    if (to.fromBothPorts) this.shared[sockets[0]!.family].send(datagram, sockets[0]!.scoped(to))
  }

  reaches(address: string): boolean {
    return this.socketsFor(address).length > 0
  }

  isOwnAddress(address: string): boolean {
    return this.all.some((adapter) => adapter.address === address)
  }

  state(): Pick<SocketState, 'loopbackOnly' | 'portError' | 'adapters'> {
    return {
      loopbackOnly: !this.channel.interface && this.own.every((socket) => socket.isLoopback),
      portError: this.portError,
      adapters: this.own.map((socket) => socket.report()),
    }
  }

  close(): Promise<void> {
    this.closed = true
    clearInterval(this.timer)
    return this.inTurn(async () => {
      await Promise.all([...Object.values(this.shared), ...this.own].map((sockets) => sockets.close()))
    })
  }

  /** That of the version of IP that matters most here. */
  private get portError(): string | null {
    return this.shared[this.own[0]?.family ?? 4].error
  }

  private outline(): unknown {
    return [this.portError, this.own.map(({ adapter, port }) => [adapter.address, port])]
  }

  private callableEndpoints(): Endpoint[] {
    const open = this.own.filter((socket) => socket.isOpen)
    const adapters = offered(open.map(({ adapter }) => adapter))
    return open
      .filter(({ adapter }) => adapters.includes(adapter))
      .map(({ adapter, family, port }) => ({
        address: withoutZone(adapter.address),
        port: this.shared[family].error ? port : this.channel.port,
      }))
  }

  /** Returns those that have just been opened. */
  private async openOwn(afresh: boolean): Promise<AdapterSocket[]> {
    const old = this.own
    this.all = listAdapters()
    this.own = chooseAdapters(this.all, this.channel.interface).map(
      (adapter) =>
        old.find((socket) => isDeepStrictEqual(socket.adapter, adapter)) ??
        new AdapterSocket(adapter, this.channel, () => void this.refresh()),
    )
    this.socketsByAddress.clear()
    await Promise.all(old.filter((socket) => !this.own.includes(socket)).map((socket) => socket.close()))
    const due = this.own.filter((socket) => afresh || socket.stale || !old.includes(socket))
    for (const socket of due) {
      await socket.open(this.ownPort, (datagram, from) => this.receive(datagram, from, socket))
      this.ownPort ||= socket.port
    }
    return due.filter((socket) => socket.isOpen)
  }

  /** `through` is absent for the shared port. */
  private receive(datagram: Buffer, { address, port }: Endpoint, through?: AdapterSocket): void {
    const fitting = this.socketsFor(address)
    if (this.closed || fitting.length === 0) return
    if (this.own.some((own) => own.port === port && own.adapter.address === address)) return
    const socket = through ?? (fitting.length === 1 ? fitting[0] : undefined)
    if (socket) socket.heard++
    this.handlers.datagram(datagram, { address, port, adapter: socket?.adapter.address }, !through)
  }

  private socketsFor(address: string): AdapterSocket[] {
    let sockets = this.socketsByAddress.get(address)
    if (!sockets) {
      const chosen = this.own.map(({ adapter }) => adapter)
      const adapters = adaptersFor(address, chosen, this.all)
      sockets = this.own.filter(({ adapter }) => adapters.includes(adapter))
      this.socketsByAddress.set(address, sockets)
    }
    return sockets
  }
}
