import type { GuestStatus, HostCommand } from './status'
import { accept, refuse, type Result } from '../base/result'
import { plainTyping, quoted } from '../base/text'
import type { CommandHelp } from '../words/commands'

export type HostLine =
  | HostCommand
  | { do: 'who' }
  | { do: 'link' }
  | { do: 'help' }
  | { do: 'quit' }
  | { do: 'nothing' }

export const HOST_HELP: CommandHelp[] = [
  { typed: 'who', meaning: 'list the guests' },
  { typed: 'out 2, out Sam', meaning: 'turn a guest out' },
  { typed: 'close, open', meaning: 'close the door to new guests, or open it' },
  { typed: 'new', meaning: 'make a new link and code' },
  { typed: 'link, link 2', meaning: 'show the link again, or the one for the second address' },
  { typed: 'quit', meaning: 'send everybody home' },
]

const PLAIN = new Map<string, HostLine>([
  ['', { do: 'nothing' }],
  ...['who', 'guests'].map((word) => [word, { do: 'who' }] as const),
  ...['close', 'close door', 'close the door'].map((words) => [words, { do: 'door', open: false }] as const),
  ...['open', 'open door', 'open the door'].map((words) => [words, { do: 'door', open: true }] as const),
  ...['new', 'new link'].map((words) => [words, { do: 'new-link' }] as const),
  ...['link', 'code'].map((word) => [word, { do: 'link' }] as const),
  ...['help', 'h', '?'].map((word) => [word, { do: 'help' }] as const),
  ...['quit', 'q', 'exit'].map((word) => [word, { do: 'quit' }] as const),
])

const plain = (text: string) => plainTyping(text).trim().toLowerCase().replace(/\s+/g, ' ')
const badLine = (message: string) => refuse('bad-line', message)

function guestCalled(called: string, { guests }: GuestStatus): Result<HostLine> {
  if (!called) return badLine('Say whom, as in "out 2". "who" lists them.')
  const guest =
    guests.find(({ number }) => `${number}` === called) ?? guests.find(({ name }) => plain(name) === called)
  if (!guest) return badLine(`No guest is called ${quoted(called)}. "who" lists them.`)
  return accept({ do: 'turn-out', guest: guest.number })
}

/** What a line typed at `wumpus-noir host` means. */
export function readHostLine(typed: string, status: GuestStatus): Result<HostLine> {
  const line = plain(typed)
  const known = PLAIN.get(line)
  if (known) return accept(known)
  const [, verb, rest = ''] = /^(out|turn out|kick|link)(?: (.*))?$/.exec(line) ?? []
  if (!verb) return badLine(`${quoted(typed.trim())} is not a command here. Try "help".`)
  if (verb !== 'link') return guestCalled(rest, status)
  const chosen = status.addresses[Number(rest) - 1]
  return chosen
    ? accept({ do: 'show-address', address: chosen.address })
    : badLine(`Give an address’s number, from 1 to ${status.addresses.length}.`)
}
