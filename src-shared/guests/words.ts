import type { GuestStatus } from './status'
import { firewall } from '../lan/network/remedies'

// What the host is told about guests, in the same words for the window and the terminal.

/** What is out of the ordinary about where the page is served. */
export function servingNotes({ addresses, loopbackOnly, port, takenPort }: GuestStatus): string[] {
  return [
    takenPort !== null && `Another program has port ${takenPort}, so guests come in by port ${port}.`,
    loopbackOnly &&
      'Only browsers on this machine can open this link. For phones, it must be on their Wi-Fi, and not be held to loopback by --interface.',
    addresses.length > 1 &&
      'This machine has several addresses, and a phone can reach only the one on its own network. If the link does not open, try another.',
  ].filter((note) => note !== false)
}

export const UNREACHED = 'No other device has reached this machine yet.'

export const reachingAdvice = ({ platform, port }: GuestStatus): string[] => [
  'If a phone cannot open the page, check that it is on the same Wi-Fi as this machine, and not on mobile data or a VPN.',
  `A firewall here may be in the way. ${firewall(port, 'tcp')[platform]}`,
  'Guest and campus Wi-Fi often keep their clients apart. A phone’s hotspot does not.',
]

export const turnedOutText = (name: string): string =>
  `${name} is turned out. To keep them out, make a new link or close the door.`

export const NEW_LINK = 'The old link and code let nobody in any more. Those who are in stay.'
