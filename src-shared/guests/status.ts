import { z } from 'zod'
import type { Result } from '../base/result'
import type { Diagnostics } from '../lan/network/status'

/** What lets a guest in. The link holds the key; the short address needs the code. */
export interface Invitation {
  link: string
  /** As it is typed: 192.168.1.20:19720. */
  address: string
  code: string
  doorOpen: boolean
}

/** All that the host is shown while guests are invited. */
export interface GuestStatus {
  invitation: Invitation
  /** Every address that is served, the likeliest first. The invitation names one of them. */
  addresses: { adapter: string; address: string; link: string }[]
  /** Whether no other machine could reach any of them. */
  loopbackOnly: boolean
  port: number
  /** The usual port, if another program had it. */
  takenPort: number | null
  /** Whether a good while has passed with no call from another machine. */
  unreached: boolean
  platform: Diagnostics['platform']
  guests: GuestEntry[]
  screens: number
}

export interface GuestEntry {
  /** Counts from 1, and is not used twice. */
  number: number
  name: string
  /** Where the browser last called from. */
  address: string
  connected: boolean
}

export const hostCommandSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('invite') }),
  z.object({ do: z.literal('stop') }),
  z.object({ do: z.literal('new-link') }),
  z.object({ do: z.literal('door'), open: z.boolean() }),
  z.object({ do: z.literal('turn-out'), guest: z.int() }),
  z.object({ do: z.literal('show-address'), address: z.string().max(64) }),
])
export type HostCommand = z.output<typeof hostCommandSchema>

/** All that a host's face needs. The status is null while nobody is invited. */
export interface Hosting {
  readonly status: GuestStatus | null
  command(command: HostCommand): Promise<Result<null>>
  on(event: 'change', listener: (status: GuestStatus | null) => void): unknown
}
