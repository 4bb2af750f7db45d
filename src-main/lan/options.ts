import {
  DEFAULT_GROUP,
  DEFAULT_PORT,
  isHostAddress,
  isIpv4,
  isMulticast,
  readAddress,
} from '@shared/lan/network/address'
import { parseTypedAddress } from '@shared/lan/network/typed-address'
import { LONGEST_NAME, plainText } from '@shared/base/text'
import { SPECIES, type Species } from '@shared/lan/terms'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { nameFault } from '@shared/base/player-name'

/** Whatever was not given is absent. */
export interface NetworkOptions {
  interface?: string
  /** ADDRESS[:PORT], as typed. */
  connect?: string[]
  group?: string
  port?: number
  ttl?: number
  passphrase?: string
  trace?: boolean
}

export interface LanOptions {
  name?: string
  species?: Species
  network: NetworkOptions
}

function invalid(why: string): never {
  throw new InvalidArgumentError(why)
}

function name(text: string): string {
  const trimmed = text.trim()
  const fault = nameFault(trimmed)
  if (fault) invalid(fault)
  return plainText(trimmed, LONGEST_NAME)
}

const species = (text: string): Species =>
  SPECIES.find((kind) => kind === text.trim().toLowerCase()) ?? invalid('Choose human or wumpus.')

const address = (fits: (address: string) => boolean, why: string) => (text: string) => {
  const read = readAddress(text.trim())
  return read && fits(read) ? read : invalid(why)
}

export const wholeNumber = (low: number, high: number) => (text: string) =>
  /^\d+$/.test(text.trim()) && Number(text) >= low && Number(text) <= high
    ? Number(text)
    : invalid(`Give a whole number from ${low} to ${high}.`)

function another(text: string, earlier: string[] = []): string[] {
  const parsed = parseTypedAddress(text)
  return parsed.ok ? [...earlier, text] : invalid(parsed.message)
}

export const addLanOptions = (command: Command): Command =>
  command
    .option('--name <name>', 'the name that other players see', name)
    .option('--species <species>', 'human or wumpus', species)
    .option(
      '--interface <address>',
      'use this adapter only; with 127.0.0.1 nothing leaves the machine',
      address(isHostAddress, 'Give the address of one of this machine’s adapters.'),
    )
    .option('--connect <address[:port]>', 'also call a player directly; may be repeated', another)
    .option(
      '--group <address>',
      `the multicast group (default: ${DEFAULT_GROUP})`,
      address(
        (group) => isIpv4(group) && isMulticast(group),
        'Give a multicast address, from 224.0.0.0 to 239.255.255.255.',
      ),
    )
    .option('--port <n>', `the UDP port (default: ${DEFAULT_PORT})`, wholeNumber(1, 65535))
    .option('--ttl <n>', 'the time to live of multicast packets (default: 1)', wholeNumber(0, 255))
    .addOption(
      new Option('--passphrase <text>', 'play in private, with those who know it').env(
        'WUMPUS_NOIR_PASSPHRASE',
      ),
    )
    .option('--trace', 'print each packet, decoded, on standard error')

export function lanOptionsOf(command: Command): LanOptions {
  const given = command.opts<Omit<LanOptions, 'network'> & NetworkOptions>()
  const { name, species, connect, group, port, ttl, passphrase, trace } = given
  return {
    name,
    species,
    network: { interface: given.interface, connect, group, port, ttl, passphrase, trace },
  }
}
