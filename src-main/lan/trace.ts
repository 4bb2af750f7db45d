import { endpointText, type Endpoint } from '@shared/lan/network/address'
import type { Arrival } from '@shared/lan/network/ip-path'
import { describePacket } from '@shared/lan/wire/trace'
import { TokenBucket } from '@shared/base/token-bucket'
import { MATCH_KINDS } from '@shared/games'

/** One line a packet. Drops and repeats are rationed, or a flood would stall the game on its own trace. */
export class Trace {
  private readonly noise = new TokenBucket({ perSecond: 50, burst: 200 })

  constructor(private readonly write: (line: string) => void) {}

  sent(now: number, packet: Uint8Array, where: string): void {
    this.line(now, `sent ${where}: ${describePacket(packet, MATCH_KINDS)}`)
  }

  heard(now: number, { from, route }: Arrival, packet: Uint8Array, repeat: boolean): void {
    if (repeat && !this.hasRoom(now)) return
    this.line(
      now,
      `${repeat ? 'again' : 'heard'} ${route} ${endpointText(from)}: ${describePacket(packet, MATCH_KINDS)}`,
    )
  }

  dropped(now: number, from: Endpoint, datagram: Uint8Array, reason: string): void {
    if (this.hasRoom(now))
      this.line(now, `dropped ${endpointText(from)}: ${reason}, ${datagram.length} bytes`)
  }

  private hasRoom(now: number): boolean {
    const room = this.noise.allows(now)
    if (room) this.noise.spend(now)
    return room
  }

  private line(now: number, text: string): void {
    this.write(`${(now / 1000).toFixed(3)} ${text}`)
  }
}
