import { accept, refuse, type Result } from '../../base/result'
import { quoted } from '../../base/text'
import { isHostAddress, LOOPBACK, readAddress } from './address'

const HOST_NAME = /^(?=.{1,253}$)(?=.*[a-z])[a-z\d][a-z\d-]*(\.[a-z\d][a-z\d-]*)*$/

/** An IPv6 address has colons of its own, so its port follows a bracket or a space. */
function splitPort(text: string): string[] {
  const [, bracketed, after] = /^\[(.*)\]\s*:?\s*(.*)$/.exec(text) ?? []
  if (bracketed !== undefined) return after ? [bracketed.trim(), after] : [bracketed.trim()]
  return text.split(/:.*:/.test(text) ? /\s+/ : /\s*:\s*|\s+/)
}

/** Reads ADDRESS[:PORT] as a player types it. The host is an address or a name to look up. */
export function parseTypedAddress(typed: string): Result<{ host: string; port: number | null }> {
  const bad = (why: string) => refuse('bad-address', `${quoted(typed.trim())} ${why}`)
  const [name = '', port, ...rest] = splitPort(typed.trim().toLowerCase())
  // `ip address` prints the subnet's length after an address.
  const address = name === 'localhost' ? LOOPBACK : readAddress(name.replace(/\/\d{1,3}$/, ''))
  if (rest.length > 0 || !(address || HOST_NAME.test(name))) {
    return bad('is not an address such as 192.168.1.20, 192.168.1.20:19720 or [fd00::20]:19720.')
  }
  if (address && !isHostAddress(address)) return bad('is not the address of one machine.')
  const host = address ?? name
  if (port === undefined) return accept({ host, port: null })
  if (!/^\d{1,5}$/.test(port) || Number(port) < 1 || Number(port) > 65535) {
    return bad('needs a port from 1 to 65535.')
  }
  return accept({ host, port: Number(port) })
}
