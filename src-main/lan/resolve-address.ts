import { isHostAddress, isIpv4, isLoopback, parseTypedAddress, type Endpoint } from '@shared/network/address'
import { accept, refuse, type Result } from '@shared/result'
import { lookup } from 'node:dns/promises'
import type { Channel } from './sockets'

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
