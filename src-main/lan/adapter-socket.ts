import {
  broadcastOf,
  familyOf,
  inZone,
  ipv6GroupOf,
  isLoopback,
  needsZone,
  withoutZone,
  zoneOf,
  type Endpoint,
  type Family,
} from '@shared/lan/network/address'
import type { AdapterReport } from '@shared/lan/network/status'
import type { Socket } from 'node:dgram'
import type { Adapter } from './adapters'
import { bindSocket, closeSocket, codeOf, type Receiver } from './udp-socket'

export interface Channel {
  group: string
  port: number
  ttl: number
  interface?: string
}

/** Errors that mean that the adapter is no longer what the socket was made for. */
const STALE = ['ENODEV', 'ENXIO', 'EADDRNOTAVAIL', 'ENETDOWN']
const PROBLEM_MS = 5000

/** This copy's own port on one adapter. It sends, and receives what is sent to this copy alone. */
export class AdapterSocket {
  readonly family: Family
  readonly isLoopback: boolean
  /** Null for an IPv6 address that leaves multicast to its interface's link-local one. */
  readonly group: string | null
  stale = false
  heard = 0
  private readonly zone: string | undefined
  /** How the system is told which interface is meant. */
  private readonly selector: string
  private readonly broadcastAddress: string | null
  private sent = 0
  private socket: Socket | null = null
  port = 0
  private joined = false
  private joinProblem: string | null = null
  private openProblem: string | null = null
  private failure: { code: string; at: number } | null = null
  private readonly inFlight = new Set<Promise<void>>()

  constructor(
    readonly adapter: Adapter,
    private readonly channel: Channel,
    private readonly onFailure: () => void,
  ) {
    const { address, prefixLength } = adapter
    this.family = familyOf(address)
    this.isLoopback = isLoopback(address)
    this.zone = zoneOf(address)
    this.selector = this.zone ? inZone('::', this.zone) : address
    this.group = this.family === 4 ? channel.group : needsZone(address) ? ipv6GroupOf(channel.group) : null
    // IPv6 has no broadcast address. Nor has a link between two points, as many VPNs are.
    this.broadcastAddress = this.family === 4 && prefixLength < 31 ? broadcastOf(address, prefixLength) : null
  }

  get isOpen(): boolean {
    return this.socket !== null
  }

  /** Keeps the port that this copy had before where it can, so that peers who remember it still get through. */
  async open(port: number, receive: Receiver): Promise<void> {
    await this.close()
    const { address } = this.adapter
    this.stale = false
    try {
      this.socket = await bindSocket({ address, port }, false, receive).catch(() =>
        bindSocket({ address, port: 0 }, false, receive),
      )
      this.port = this.socket.address().port
      if (this.group) {
        this.socket.setMulticastInterface(this.selector)
        this.socket.setMulticastTTL(this.channel.ttl)
      }
      if (this.broadcastAddress) this.socket.setBroadcast(true)
      this.openProblem = null
    } catch (error) {
      // Without its interface set, the socket would multicast through whichever adapter the system liked.
      await this.close()
      this.openProblem = `cannot be opened: ${codeOf(error)}`
      this.stale = true
    }
  }

  /** Has the socket of the shared port hear the group on this adapter. */
  join(shared: Socket, leaveFirst: boolean): void {
    try {
      if (leaveFirst && this.joined) shared.dropMembership(this.group!, this.selector)
    } catch {
      // The system had forgotten it already.
    }
    try {
      shared.addMembership(this.group!, this.selector)
    } catch (error) {
      // That code means that it has joined already, perhaps by another address of the interface.
      if (codeOf(error) !== 'EADDRINUSE') return this.cannotJoin(codeOf(error))
    }
    this.joined = true
    this.joinProblem = null
  }

  cannotJoin(code: string | null): void {
    this.joined = false
    this.joinProblem = `cannot join the group: ${code}`
  }

  multicast(datagram: Uint8Array): void {
    if (this.group) this.send(datagram, { address: this.group, port: this.channel.port }, true)
  }

  broadcast(datagram: Uint8Array): void {
    // Loopback refuses broadcasts on macOS.
    if (this.broadcastAddress)
      this.send(datagram, { address: this.broadcastAddress, port: this.channel.port }, !this.isLoopback)
  }

  unicast(datagram: Uint8Array, to: Endpoint): void {
    this.send(datagram, to, false)
  }

  /** An endpoint as it must be written to be reached through this adapter. */
  scoped({ address, port }: Endpoint): Endpoint {
    return { address: this.zone ? inZone(withoutZone(address), this.zone) : address, port }
  }

  report(): AdapterReport {
    const { adapter, group, joined, sent, heard, failure } = this
    const failing =
      failure && performance.now() - failure.at < PROBLEM_MS ? `cannot send: ${failure.code}` : null
    const problem = this.openProblem ?? failing ?? this.joinProblem
    const address = withoutZone(adapter.address)
    return { name: adapter.name, address, multicast: group !== null, joined, problem, sent, heard }
  }

  /** Lets what has been sent, such as a goodbye, get out first. */
  async close(): Promise<void> {
    const { socket } = this
    if (!socket) return
    this.socket = null
    let timer
    await Promise.race([
      Promise.all(this.inFlight),
      new Promise((resolve) => (timer = setTimeout(resolve, 250))),
    ])
    clearTimeout(timer)
    await closeSocket(socket)
  }

  /** `blamesAdapter` is false where a failure says nothing about the adapter, as for a host that is down. */
  private send(datagram: Uint8Array, to: Endpoint, blamesAdapter: boolean): void {
    const { socket } = this
    if (!socket || to.port === 0) return
    const sending = new Promise<void>((resolve) =>
      socket.send(datagram, to.port, this.scoped(to).address, (error) => {
        this.inFlight.delete(sending)
        resolve()
        if (!error) this.sent++
        else if (blamesAdapter) this.fail(codeOf(error))
      }),
    )
    this.inFlight.add(sending)
  }

  private fail(code: string): void {
    const fresh = !this.failure || performance.now() - this.failure.at >= PROBLEM_MS
    this.failure = { code, at: performance.now() }
    this.stale ||= STALE.includes(code)
    if (fresh) this.onFailure()
  }
}
