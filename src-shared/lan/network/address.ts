import ipaddr from 'ipaddr.js'

// An address is text, as sockets give it. A link-local IPv6 one ends in its adapter's zone, as in fe80::1%eth0.

export const DEFAULT_GROUP = '239.255.19.72'
export const DEFAULT_PORT = 19720
export const LOOPBACK = '127.0.0.1'

export type Family = 4 | 6

export interface Endpoint {
  address: string
  port: number
}

export const familyOf = (address: string): Family => (address.includes(':') ? 6 : 4)

export const zoneOf = (address: string): string | undefined => address.split('%')[1]

export const withoutZone = (address: string): string => address.split('%')[0]!

export const inZone = (address: string, zone: string | undefined): string =>
  zone === undefined ? address : `${address}%${zone}`

export const endpointText = ({ address, port }: Endpoint): string =>
  familyOf(address) === 6 ? `[${address}]:${port}` : `${address}:${port}`

const parsed = (address: string) => ipaddr.parse(withoutZone(address))

export const bytesOf = (address: string): number[] => parsed(address).toByteArray()

export const addressFrom = (bytes: Iterable<number>): string => ipaddr.fromByteArray([...bytes]).toString()

/** Leading zeros are refused, because some systems read them as octal. */
export const isIpv4 = (text: string): boolean => ipaddr.IPv4.isValidFourPartDecimal(text)

/** The usual spelling of a typed address, or null. A zone is dropped, since it may be another machine's. */
export function readAddress(text: string): string | null {
  const bare = withoutZone(text)
  if (!isIpv4(bare) && !ipaddr.IPv6.isValid(bare)) return null
  return bare === '::1' ? LOOPBACK : ipaddr.process(bare).toString()
}

export const isLoopback = (address: string): boolean => parsed(address).range() === 'loopback'

export const isMulticast = (address: string): boolean => parsed(address).range() === 'multicast'

export const isLinkLocal = (address: string): boolean => parsed(address).range() === 'linkLocal'

/** Whether the address means nothing without an adapter to go with it. */
export const needsZone = (address: string): boolean => familyOf(address) === 6 && isLinkLocal(address)

/** Ranges that the internet does not route. Mesh VPNs use the carriers' one. */
export const isPrivate = (address: string): boolean =>
  ['private', 'carrierGradeNat', 'uniqueLocal'].includes(parsed(address).range())

/** Whether the address can be one machine's. */
export const isHostAddress = (address: string): boolean =>
  !['unspecified', 'multicast', 'ipv4Mapped'].includes(parsed(address).range()) &&
  !sameSubnet(address, '240.0.0.0', 4)

export const sameSubnet = (one: string, other: string, prefixLength: number): boolean =>
  familyOf(one) === familyOf(other) && parsed(one).match(parsed(other), prefixLength)

/** Whether two addresses are likely to belong to one home, office or campus. */
export const sameSite = (one: string, other: string): boolean =>
  sameSubnet(one, other, familyOf(one) === 4 ? 16 : 48)

export const broadcastOf = (address: string, prefixLength: number): string =>
  ipaddr.IPv4.broadcastAddressFromCIDR(`${address}/${prefixLength}`).toString()

/** The link-local IPv6 group that goes with an IPv4 one, whose four bytes end it. */
export const ipv6GroupOf = (group: string): string =>
  addressFrom([...bytesOf('ff12::').slice(0, 12), ...bytesOf(group)])
