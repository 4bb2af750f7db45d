export interface NetworkStatus {
  /** `loopback`: there is no network, and only copies on this machine can meet. */
  state: 'off' | 'listening' | 'loopback' | 'failed'
  /** Why, for any state but `listening`. */
  message: string | null
  /** Whether a passphrase is set. */
  private: boolean
  /** What a friend may type to reach this peer, as ADDRESS[:PORT], the likeliest first. */
  addresses: string[]
}

export const ROUTES = ['multicast', 'broadcast', 'unicast'] as const
export type Route = (typeof ROUTES)[number]

export interface AdapterReport {
  name: string
  address: string
  /** False for an IPv6 address that is used for unicast alone. */
  multicast: boolean
  joined: boolean
  problem: string | null
  sent: number
  heard: number
}

export const membershipText = ({ multicast, joined }: AdapterReport): string =>
  !multicast ? 'unicast only' : joined ? 'joined' : 'not joined'

export interface PeerReport {
  id: string
  label: string
  address: string
  via: Route
  /** The share of its packets that were lost, from 0 to 1. */
  loss: number
  /** Whether it hears this peer too; null until that is known. */
  hearsUs: boolean | null
}

export interface Finding {
  cause:
    | 'off'
    | 'no-network'
    | 'port-taken'
    | 'one-way'
    | 'broadcast-only'
    | 'other-version'
    | 'other-passphrase'
    | 'unanswered'
    | 'adapter'
    | 'nobody'
    | 'lossy'
    | 'fine'
  text: string
  remedy: Record<'windows' | 'macos' | 'linux', string> | null
}

export interface Diagnostics {
  /** This copy's release, and that of the packets that it speaks. */
  version: string
  protocol: number
  platform: 'windows' | 'macos' | 'linux'
  group: string
  port: number
  ttl: number
  adapters: AdapterReport[]
  peers: PeerReport[]
  /** Datagrams dropped, by reason. */
  dropped: Record<string, number>
  findings: Finding[]
  /** All of the above as plain text, for copying and for `doctor`. */
  report: string
}
