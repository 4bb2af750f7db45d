import type { Endpoint, Family } from '@shared/lan/network/address'
import type { Socket } from 'node:dgram'
import type { AdapterSocket } from './adapter-socket'
import { bindSocket, closeSocket, codeOf, type Receiver } from './udp-socket'

/** Linux refuses a socket's twenty-first. */
const JOINS_A_SOCKET = 20

/** The port that all copies of the game listen on, for one version of IP. */
export class SharedPort {
  /** The code from binding it. */
  error: string | null = null
  private sockets: Socket[] = []
  private members: AdapterSocket[] = []

  constructor(
    private readonly family: Family,
    private readonly port: number,
    private readonly receive: Receiver,
  ) {}

  /** Binds the port afresh, and joins the group on those of these adapters that carry multicast. */
  async open(adapters: readonly AdapterSocket[]): Promise<void> {
    await this.close()
    this.members = adapters.filter(({ group }) => group)
    const needed = adapters.length === 0 ? 0 : Math.ceil(this.members.length / JOINS_A_SOCKET) || 1
    const at = { address: this.family === 4 ? '0.0.0.0' : '::', port: this.port }
    try {
      while (this.sockets.length < needed) this.sockets.push(await bindSocket(at, true, this.receive))
      this.error = null
    } catch (error) {
      this.error = codeOf(error)
    }
    this.join(this.members)
  }

  /** With `leaveFirst`, the system tells the switch again. */
  join(adapters: readonly AdapterSocket[], leaveFirst = false): void {
    for (const [index, member] of this.members.entries()) {
      const socket = this.sockets[Math.floor(index / JOINS_A_SOCKET)]
      if (!adapters.includes(member)) continue
      if (socket) member.join(socket, leaveFirst)
      else member.cannotJoin(this.error)
    }
  }

  send(datagram: Uint8Array, { address, port }: Endpoint): void {
    if (port !== 0) this.sockets[0]?.send(datagram, port, address, () => {})
  }

  async close(): Promise<void> {
    await Promise.all(this.sockets.splice(0).map(closeSocket))
  }
}
