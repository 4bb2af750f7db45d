import { isHostAddress, isIpv4, isLoopback, parseTypedAddress, type Endpoint } from '@shared/network/address'
import { accept, refuse, type Result } from '@shared/result'
import { lookup } from 'node:dns/promises'
import type { Channel, Sockets } from './sockets'

/** What a player typed, as a port to call. */
export async function resolveAddress(typed: string, channel: Channel): Promise<Result<Endpoint>> {
  const parsed = parseTypedAddress(typed)
  if (!parsed.ok) return parsed
  const { host } = parsed.value
  const port = parsed.value.port ?? channel.port
  // Even looking up a name would leave the machine.
  if (channel.interface && isLoopback(channel.interface) && !(isIpv4(host) && isLoopback(host))) {
    return refuse(
      'out-of-reach',
      `With --interface ${channel.interface} nothing leaves this machine, so ${host} is not called.`,
    )
  }
  const address = isIpv4(host) ? host : (await lookup(host, 4).catch(() => null))?.address
  if (address && isHostAddress(address)) return accept({ address, port })
  return refuse('no-such-host', `No machine called ${host} was found. Try its address, such as 192.168.1.20.`)
}

/** Fits an address to the adapters in use. One that none reaches yet may be reached once a cable is in. */
export function throughAdapters(to: Endpoint, sockets: Sockets, channel: Channel): Result<Endpoint> {
  const [door] = sockets.doors
  if (!door || sockets.reaches(to.address)) return accept(to)
  // Loopback is out of use while there is a network, and then this machine is called at its own address.
  if (isLoopback(to.address)) return accept({ ...to, address: door.address })
  if (!channel.interface) return accept(to)
  return refuse('out-of-reach', `${to.address} is not reached through the adapter ${channel.interface}.`)
}
