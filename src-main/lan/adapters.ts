import { isLoopback, sameSubnet } from '@shared/network/address'
import { networkInterfaces } from 'node:os'

export interface Adapter {
  name: string
  address: string
  netmask: string
}

export const onSubnetOf = (adapter: Adapter, address: string): boolean =>
  sameSubnet(adapter.address, address, adapter.netmask)

/** The IPv4 addresses of every adapter that is up and has a link. */
export function listAdapters(): Adapter[] {
  try {
    return Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family }) => family === 'IPv4')
        .map(({ address, netmask }) => ({ name, address, netmask })),
    )
  } catch {
    // Some sandboxes forbid the question.
    return []
  }
}

/** The one that was asked for; else all real ones; else loopback. */
export function chooseAdapters(all: readonly Adapter[], confinedTo: string | undefined): Adapter[] {
  const loopback = all.filter(({ address }) => isLoopback(address)).slice(0, 1)
  if (confinedTo && isLoopback(confinedTo))
    return loopback.map((adapter) => ({ ...adapter, address: confinedTo }))
  if (confinedTo) return all.filter(({ address }) => address === confinedTo).slice(0, 1)
  const real = all.filter(({ address }) => !isLoopback(address))
  return real.length > 0 ? real : loopback
}

/** Whether a peer that uses the `chosen` of `all` adapters may talk to an address, or listen to it. */
export function isWithinReach(address: string, chosen: readonly Adapter[], all: readonly Adapter[]): boolean {
  if (chosen.some((adapter) => onSubnetOf(adapter, address))) return true
  if (isLoopback(address) || chosen.every((adapter) => isLoopback(adapter.address))) return false
  // Beyond a router, unless it belongs to an adapter that was left out.
  return !all.some((adapter) => onSubnetOf(adapter, address))
}
