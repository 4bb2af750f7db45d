import {
  familyOf,
  isHostAddress,
  isLinkLocal,
  isLoopback,
  isPrivate,
  readAddress,
  type Endpoint,
} from '@shared/lan/network/address'
import { parseTypedAddress } from '@shared/lan/network/typed-address'
import { accept, refuse, type Result } from '@shared/base/result'
import { lookup } from 'node:dns/promises'
import type { Channel, Sockets } from './sockets'

/** What a player typed, as the ports that it may mean. There is at least one, and IPv4 comes first. */
export async function resolveAddress(typed: string, channel: Channel): Promise<Result<Endpoint[]>> {
  const parsed = parseTypedAddress(typed)
  if (!parsed.ok) return parsed
  const { host } = parsed.value
  const port = parsed.value.port ?? channel.port
  const literal = readAddress(host)
  // Even looking up a name would leave the machine.
  if (channel.interface && isLoopback(channel.interface) && !(literal && isLoopback(literal))) {
    return refuse(
      'out-of-reach',
      `With --interface ${channel.interface} nothing leaves this machine, so ${host} is not called.`,
    )
  }
  const found = literal ? [{ address: literal }] : await lookup(host, { all: true }).catch(() => [])
  const addresses = found
    .flatMap(({ address }) => readAddress(address) ?? [])
    .filter(isHostAddress)
    .sort((one, other) => familyOf(one) - familyOf(other))
  if (addresses.length > 0) return accept(addresses.map((address) => ({ address, port })))
  return refuse('no-such-host', `No machine called ${host} was found. Try its address, such as 192.168.1.20.`)
}

/** Picks the one that fits the adapters in use. One that none reaches yet may be reached once a cable is in. */
export function throughAdapters(choices: Endpoint[], sockets: Sockets, channel: Channel): Result<Endpoint> {
  const reached = choices.find(({ address }) => sockets.reaches(address))
  const to = reached ?? choices[0]!
  const [own] = sockets.ownEndpoints
  if (!own || reached) return accept(to)
  // Loopback is out of use while there is a network, and then this machine is called at its own address.
  if (isLoopback(to.address)) return accept({ ...to, address: own.address })
  if (familyOf(to.address) === 6 && !isPrivate(to.address) && !isLinkLocal(to.address))
    return refuse(
      'out-of-reach',
      `${to.address} is on the internet. Over IPv6 the game keeps to your own site.`,
    )
  if (!channel.interface) return accept(to)
  return refuse('out-of-reach', `${to.address} is not reached through the adapter ${channel.interface}.`)
}
