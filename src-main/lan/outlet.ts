import { broadcastOf, isLoopback, type Endpoint } from '@shared/network/address'
import type { AdapterReport } from '@shared/network/status'
import { createSocket, type Socket } from 'node:dgram'
import type { Adapter } from './adapters'

export type Receiver = (datagram: Buffer, from: Endpoint) => void

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'unknown error'

/** Room for the packets of real peers while a flood is being read. */
const RECEIVE_BUFFER_BYTES = 2 ** 21

/** Rejects if the port cannot be had. Later errors are for one datagram only, such as Windows's ECONNRESET. */
export function bindSocket(at: Endpoint, reuseAddr: boolean, receive: Receiver): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const socket = createSocket({ type: 'udp4', reuseAddr }, receive)
    const fail = (error: Error) => socket.close(() => reject(error))
    socket.on('error', () => {}).once('error', fail)
    socket.bind({ ...at, exclusive: true }, () => {
      socket.off('error', fail)
      try {
        // Windows reads this option on the socket that receives, and the other systems on the one that sends.
        socket.setMulticastLoopback(true)
        socket.setRecvBufferSize(RECEIVE_BUFFER_BYTES)
      } catch {
        // The system's defaults will serve.
      }
      resolve(socket)
    })
  })
}

/** Errors that mean that the adapter is no longer what the socket was made for. */
const STALE = ['ENODEV', 'ENXIO', 'EADDRNOTAVAIL', 'ENETDOWN']
const PROBLEM_MS = 5000

/** One adapter's own socket. It sends everything, and receives what is sent to this copy alone. */
export class Outlet {
  joined = false
  joinProblem: string | null = null
  stale = false
  heard = 0
  private sent = 0
  private socket: Socket | null = null
  private ownPort = 0
  private openProblem: string | null = null
  private failure: { code: string; at: number } | null = null
  private readonly inFlight = new Set<Promise<void>>()

  constructor(
    readonly adapter: Adapter,
    private readonly onFailure: () => void,
  ) {}

  get port(): number {
    return this.ownPort
  }

  /** Keeps the port that this copy had before where it can, so that peers who remember it still get through. */
  async open(port: number, ttl: number, receive: Receiver): Promise<void> {
    await this.close()
    const { address } = this.adapter
    this.stale = false
    this.openProblem = null
    try {
      this.socket = await bindSocket({ address, port }, false, receive).catch(() =>
        bindSocket({ address, port: 0 }, false, receive),
      )
      this.ownPort = this.socket.address().port
      this.socket.setMulticastInterface(address)
      this.socket.setMulticastTTL(ttl)
      this.socket.setBroadcast(true)
    } catch (error) {
      // Without its interface set, the socket would multicast through whichever adapter the system liked.
      await this.close()
      this.openProblem = `cannot be opened: ${codeOf(error)}`
      this.stale = true
    }
  }

  /** `telling` is false where a failure says nothing about the adapter, as for a host that is down. */
  send(datagram: Uint8Array, { address, port }: Endpoint, telling: boolean): void {
    const { socket } = this
    if (!socket || port === 0) return
    const sending = new Promise<void>((resolve) =>
      socket.send(datagram, port, address, (error) => {
        this.inFlight.delete(sending)
        resolve()
        if (!error) this.sent++
        else if (telling) this.fail(codeOf(error))
      }),
    )
    this.inFlight.add(sending)
  }

  broadcast(datagram: Uint8Array, port: number): void {
    const { address, netmask } = this.adapter
    // A link between two points, as many VPNs are, has no broadcast address; nor has loopback on macOS.
    if (/^255\.255\.255\.25[45]$/.test(netmask)) return
    this.send(datagram, { address: broadcastOf(address, netmask), port }, !isLoopback(address))
  }

  report(): AdapterReport {
    const { adapter, joined, sent, heard, failure } = this
    const failing =
      failure && performance.now() - failure.at < PROBLEM_MS ? `cannot send: ${failure.code}` : null
    const problem = this.openProblem ?? failing ?? this.joinProblem
    return { name: adapter.name, address: adapter.address, joined, problem, sent, heard }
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
    await new Promise<void>((resolve) => socket.close(resolve))
  }

  private fail(code: string): void {
    const fresh = !this.failure || performance.now() - this.failure.at >= PROBLEM_MS
    this.failure = { code, at: performance.now() }
    this.stale ||= STALE.includes(code)
    if (fresh) this.onFailure()
  }
}
