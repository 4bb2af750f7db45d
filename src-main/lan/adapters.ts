import {
  bytesOf,
  familyOf,
  inZone,
  isLinkLocal,
  isLoopback,
  isPrivate,
  needsZone,
  sameSite,
  sameSubnet,
  withoutZone,
  zoneOf,
} from '@shared/lan/network/address'
import { networkInterfaces } from 'node:os'

/** One address of one network interface. */
export interface Adapter {
  name: string
  address: string
  prefixLength: number
  /** Whether it looks like a tunnel, or like the way to containers or virtual machines. */
  virtual: boolean
}

const VIRTUAL_NAME =
  /^(docker|br-|veth(?!ernet)|virbr|vnet|vmnet|vboxnet|lx[cd]br|podman|cni|tun|tap|wg|zt|utun|awdl|llw|anpi|bridge\d{3})|wsl|default switch|virtualbox|vmware|vpn|tailscale|zerotier/i
const NO_HARDWARE = '00:00:00:00:00:00'

/** Those of every interface that is up and has a link. */
export function listAdapters(): Adapter[] {
  try {
    return Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
      addresses.map(({ address, cidr, mac, scopeid }) => ({
        name,
        address: needsZone(address)
          ? inZone(address, process.platform === 'win32' ? String(scopeid) : name)
          : address,
        prefixLength: cidr ? Number(cidr.split('/')[1]) : 8 * bytesOf(address).length,
        virtual: VIRTUAL_NAME.test(name) || mac === NO_HARDWARE,
      })),
    )
  } catch {
    // Some sandboxes forbid the question.
    return []
  }
}

const hasIpv4Address = ({ address }: Adapter): boolean => familyOf(address) === 4

const isOnSubnet = (adapter: Adapter, address: string): boolean =>
  needsZone(adapter.address)
    ? needsZone(address) && zoneOf(address) === zoneOf(adapter.address)
    : sameSubnet(adapter.address, address, adapter.prefixLength)

/** The higher, the less likely it is that a friend's machine can reach this address. */
function unlikeliness(adapter: Adapter): number {
  const { address, virtual } = adapter
  // A machine that is its subnet's first is usually the host of a network that it made for itself.
  const first = bytesOf(address).at(-1) === 1
  const signs = [isLoopback(address), virtual, isLinkLocal(address), !hasIpv4Address(adapter), first]
  return signs.reduce((score, sign) => 2 * score + Number(sign), 0)
}

/** The likeliest first: the one that was asked for; else all real ones, with loopback if none has IPv4. */
export function chooseAdapters(all: readonly Adapter[], confinedTo: string | undefined): Adapter[] {
  const loopback = all.filter((adapter) => hasIpv4Address(adapter) && isLoopback(adapter.address)).slice(0, 1)
  if (confinedTo && isLoopback(confinedTo))
    return loopback.map((adapter) => ({ ...adapter, address: confinedTo }))
  if (confinedTo) {
    const asked = all.find(({ address }) => withoutZone(address) === confinedTo)
    if (!asked || hasIpv4Address(asked) || needsZone(asked.address)) return asked ? [asked] : []
    // IPv6 multicast goes from the interface's link-local address.
    return [asked, ...all.filter(({ name, address }) => name === asked.name && needsZone(address))]
  }
  // Every container's cable and idle tunnel has a link-local address, and nobody is there.
  const real = all.filter(({ address, virtual }) => !isLoopback(address) && !(virtual && needsZone(address)))
  // An interface gathers temporary IPv6 addresses, and one for each subnet is enough.
  const distinct = real.filter(
    (adapter) =>
      hasIpv4Address(adapter) ||
      adapter === real.find((other) => other.name === adapter.name && isOnSubnet(other, adapter.address)),
  )
  return [...distinct, ...(real.some(hasIpv4Address) ? [] : loopback)].sort(
    (one, other) => unlikeliness(one) - unlikeliness(other),
  )
}

/**
 * Which of the `chosen` of `all` adapters may talk to an address: the one with the narrowest subnet that holds it,
 * or all that could lead to a router. None if it belongs to an adapter that was left out.
 */
export function adaptersFor(address: string, chosen: readonly Adapter[], all: readonly Adapter[]): Adapter[] {
  if (needsZone(address)) {
    const linkLocal = chosen.filter((adapter) => needsZone(adapter.address))
    return zoneOf(address) ? linkLocal.filter((adapter) => isOnSubnet(adapter, address)) : linkLocal
  }
  const [narrowest] = [...chosen, ...all]
    .filter((adapter) => isOnSubnet(adapter, address))
    .sort((one, other) => other.prefixLength - one.prefixLength)
  if (narrowest) return chosen.includes(narrowest) ? [narrowest] : []
  if (isLoopback(address)) return []
  return chosen.filter(
    (adapter) =>
      familyOf(adapter.address) === familyOf(address) &&
      !isLoopback(adapter.address) &&
      !needsZone(adapter.address) &&
      // No NAT stands between an IPv6 address and the internet, so the game keeps to its own site.
      (familyOf(address) === 4 || isPrivate(address) || sameSite(address, adapter.address)),
  )
}

/** Those worth telling a friend: loopback and link-local IPv6 only for want of anything better. */
export function offered(chosen: readonly Adapter[]): Adapter[] {
  const real = chosen.filter(({ address }) => !isLoopback(address))
  const isOutdone = ({ name, address }: Adapter) =>
    needsZone(address) && real.some((other) => other.name === name && !isLinkLocal(other.address))
  return real.length > 0 ? real.filter((adapter) => !isOutdone(adapter)) : [...chosen]
}
