import { accept, refuse, type Result } from '../result'
import { quoted } from '../text'

export const DEFAULT_GROUP = '239.255.19.72'
export const DEFAULT_PORT = 19720
export const LOOPBACK = '127.0.0.1'

export interface Endpoint {
  address: string
  port: number
}

export const endpointText = ({ address, port }: Endpoint): string => `${address}:${port}`

/** Leading zeros are refused, because some systems read them as octal. */
export const isIpv4 = (text: string): boolean =>
  /^(0|[1-9]\d{0,2})(\.(0|[1-9]\d{0,2})){3}$/.test(text) && octetsOf(text).every((octet) => octet < 256)

export const octetsOf = (address: string): number[] => address.split('.').map(Number)

export const isLoopback = (address: string): boolean => address.startsWith('127.')

export const isMulticast = (address: string): boolean => octetsOf(address)[0]! >> 4 === 0b1110

/** Whether the address can be one machine's. */
export function isHostAddress(address: string): boolean {
  const first = octetsOf(address)[0]!
  return first > 0 && first < 224
}

export function broadcastOf(address: string, netmask: string): string {
  const mask = octetsOf(netmask)
  return octetsOf(address)
    .map((octet, index) => octet | (255 - mask[index]!))
    .join('.')
}

export const sameSubnet = (one: string, other: string, netmask: string): boolean =>
  broadcastOf(one, netmask) === broadcastOf(other, netmask)

const HOST_NAME = /^(?=.{1,253}$)(?=.*[a-z])[a-z\d][a-z\d-]*(\.[a-z\d][a-z\d-]*)*$/

/** Reads ADDRESS[:PORT] as a player types it. The host is an IPv4 address or a name to look up. */
export function parseTypedAddress(typed: string): Result<{ host: string; port: number | null }> {
  const bad = (why: string) => refuse('bad-address', `${quoted(typed.trim())} ${why}`)
  const [name = '', port, ...rest] = typed
    .trim()
    .toLowerCase()
    .split(/\s*:\s*|\s+/)
  const host = name === 'localhost' ? LOOPBACK : name
  if (rest.length > 0 || !(isIpv4(host) || HOST_NAME.test(host))) {
    return bad('is not an IPv4 address such as 192.168.1.20 or 192.168.1.20:19720.')
  }
  if (isIpv4(host) && !isHostAddress(host)) return bad('is not the address of one machine.')
  if (port === undefined) return accept({ host, port: null })
  if (!/^\d{1,5}$/.test(port) || Number(port) < 1 || Number(port) > 65535) {
    return bad('needs a port from 1 to 65535.')
  }
  return accept({ host, port: Number(port) })
}

/** Ranges that the internet does not route: RFC 1918's, and RFC 6598's, which mesh VPNs use. */
export const isPrivate = (address: string): boolean =>
  [
    ['10.0.0.0', '255.0.0.0'],
    ['172.16.0.0', '255.240.0.0'],
    ['192.168.0.0', '255.255.0.0'],
    ['100.64.0.0', '255.192.0.0'],
  ].some(([network, netmask]) => sameSubnet(address, network!, netmask!))
