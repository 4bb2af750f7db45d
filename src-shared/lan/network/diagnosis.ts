import { counted, listOf } from '../../base/text'
import { familyOf, isLoopback } from './address'
import {
  everywhere,
  firewall,
  NO_NETWORK,
  nobody,
  portTaken,
  theirFirewall,
  theirVpn,
  yourVpn,
} from './remedies'
import {
  membershipText,
  type AdapterReport,
  type Diagnostics,
  type Finding,
  type NetworkStatus,
  type PeerReport,
} from './status'

/** What the sockets could and could not do. */
export interface SocketState {
  online: boolean
  /** The address given to --interface. */
  confinedTo: string | null
  /** Whether loopback is in use for want of anything else. */
  loopbackOnly: boolean
  /** The error code from binding the shared port. */
  portError: string | null
  port: number
  adapters: AdapterReport[]
}

export interface Evidence
  extends
    SocketState,
    Pick<Diagnostics, 'version' | 'protocol' | 'platform' | 'group' | 'ttl' | 'peers' | 'dropped'> {
  private: boolean
  hearsOtherMachines: boolean
  /** Addresses heard lately that this peer cannot play with, and typed ones that stay silent. */
  otherVersion: string[]
  otherPassphrase: string[]
  unanswered: string[]
  /** Players of whom only broadcasts arrive, and players who say that of this peer. */
  heardOnlyByBroadcast: string[]
  hearOnlyBroadcasts: string[]
}

const NOTICEABLE_LOSS = 0.15

/** The trouble that is certain without hearing anybody, worst first. */
function socketFindings({
  online,
  confinedTo,
  loopbackOnly,
  portError,
  port,
  adapters,
}: SocketState): Finding[] {
  if (!online) {
    const remedy = everywhere('Turn on looking for players in the settings.')
    return [{ cause: 'off', text: 'Looking for players is turned off.', remedy }]
  }
  const findings: Finding[] = []
  const noNetwork = (text: string) => findings.push({ cause: 'no-network', text, remedy: NO_NETWORK })
  if (adapters.length === 0) {
    noNetwork(confinedTo ? `No connected adapter has the address ${confinedTo}.` : 'There is no network.')
  }
  if (portError) {
    const why = portError === 'EADDRINUSE' ? 'is taken by another program' : `cannot be opened (${portError})`
    const text = `UDP port ${port} ${why}, so other players may not show.`
    findings.push({ cause: 'port-taken', text, remedy: portTaken(port) })
  }
  if (loopbackOnly && adapters.length > 0)
    noNetwork('There is no network, so only copies on this machine can meet.')
  return findings
}

export function stateOf(sockets: SocketState): Pick<NetworkStatus, 'state' | 'message'> {
  const message = socketFindings(sockets)[0]?.text ?? null
  if (!sockets.online) return { state: 'off', message }
  if (sockets.portError || sockets.adapters.length === 0) return { state: 'failed', message }
  return { state: sockets.loopbackOnly ? 'loopback' : 'listening', message }
}

const few = (names: string[]): string =>
  listOf(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} others`] : names)

function peerFindings(evidence: Evidence): Finding[] {
  const { port, peers, adapters } = evidence
  const labels = (fits: (peer: PeerReport) => boolean) => peers.filter(fits).map(({ label }) => label)
  const about = (names: string[], cause: Finding['cause'], text: string, remedy: Finding['remedy']) =>
    names.length === 0 ? [] : [{ cause, text: text.replace('%', () => few(names)), remedy }]
  // IPv6 is often blocked or half set up, which is no trouble where IPv4 serves.
  const isSpare = ({ name, address }: AdapterReport) =>
    familyOf(address) === 6 && adapters.some((other) => other.name === name && familyOf(other.address) === 4)
  const troubled = adapters
    .filter((adapter) => adapter.problem && !isSpare(adapter) && (adapter.joined || !evidence.portError))
    .map(({ name, problem }) => `${name} (${problem})`)
  return [
    ...about(
      labels(({ hearsUs }) => hearsUs === false),
      'one-way',
      'Packets go one way only: you hear %, but they do not hear you.',
      theirFirewall(port),
    ),
    ...about(
      evidence.hearOnlyBroadcasts,
      'broadcast-only',
      'What you send straight to % does not arrive, so the game broadcasts it instead.',
      yourVpn,
    ),
    ...about(
      evidence.heardOnlyByBroadcast,
      'broadcast-only',
      'Only broadcasts arrive from %. What they send straight to you is lost.',
      theirVpn,
    ),
    ...about(
      evidence.otherVersion,
      'other-version',
      'Another version of the protocol is in use at %.',
      everywhere(
        `Install the same release of Wumpus Noir on every machine. This one is ${evidence.version}.`,
      ),
    ),
    ...about(
      evidence.otherPassphrase,
      'other-passphrase',
      evidence.private
        ? 'A game with another passphrase, or with none, is running at %.'
        : 'A private game is running at %, and you have no passphrase.',
      everywhere('To play together, all must type the same passphrase, capitals included, or all none.'),
    ),
    ...about(evidence.unanswered, 'unanswered', 'Nobody answers at %.', theirFirewall(port)),
    ...about(troubled, 'adapter', 'Not every adapter works: %.', firewall(port)),
    ...about(
      labels(({ loss }) => loss >= NOTICEABLE_LOSS),
      'lossy',
      'Many packets from % are lost. Matches still work, with some delay.',
      everywhere('Move nearer to the access point, or use a cable.'),
    ),
  ]
}

function findingsOf(evidence: Evidence): Finding[] {
  const { online, peers, port, confinedTo, otherVersion, otherPassphrase } = evidence
  const findings = socketFindings(evidence)
  if (!online) return findings
  const explained = findings.length + otherVersion.length + otherPassphrase.length > 0
  findings.push(...peerFindings(evidence))
  const onLoopback = confinedTo !== null && isLoopback(confinedTo)
  // Hearing one's own window from `doctor` says nothing of the network.
  if ((peers.length === 0 || (!evidence.hearsOtherMachines && !onLoopback)) && !explained) {
    const remedy = onLoopback
      ? everywhere(
          `With --interface ${confinedTo} only copies on this machine can meet. Leave it out to use the network.`,
        )
      : nobody(port)
    findings.push({
      cause: 'nobody',
      text: peers.length === 0 ? 'Nobody else is heard.' : 'Only copies on this machine are heard.',
      remedy,
    })
  }
  if (findings.length > 0) return findings
  return [
    { cause: 'fine', text: `All is well: you hear ${counted(peers.length, 'other player')}.`, remedy: null },
  ]
}

function reportOf(evidence: Evidence, findings: Finding[]): string {
  const { platform, group, port, ttl, adapters, peers, dropped } = evidence
  const section = (title: string, lines: string[]) => [
    '',
    title,
    ...(lines.length ? lines : ['none']).map((line) => `  ${line}`),
  ]
  const hearing = (hearsUs: boolean | null) =>
    hearsUs === null ? '' : hearsUs ? ', hears you' : ', does not hear you'
  return [
    `Wumpus Noir ${evidence.version} (protocol ${evidence.protocol}): network report`,
    `${platform}, group ${group}, port ${port}, TTL ${ttl}, ${evidence.private ? 'private' : 'open'} game`,
    ...section(
      'Adapters',
      adapters.map(
        (adapter) =>
          `${adapter.name} ${adapter.address}: ${membershipText(adapter)}, sent ${adapter.sent}, heard ${adapter.heard}${adapter.problem ? `; ${adapter.problem}` : ''}`,
      ),
    ),
    ...section(
      'Players',
      peers.map(
        ({ label, address, via, loss, hearsUs }) =>
          `${label} at ${address}: by ${via}, ${Math.round(100 * loss)}% loss${hearing(hearsUs)}`,
      ),
    ),
    ...section(
      'Dropped',
      Object.entries(dropped).map(([reason, count]) => `${reason}: ${count}`),
    ),
    ...section(
      'Findings',
      findings.flatMap(({ text, remedy }) => (remedy ? [text, `  ${remedy[platform]}`] : [text])),
    ),
  ].join('\n')
}

export function diagnose(evidence: Evidence): Diagnostics {
  const { version, protocol, platform, group, port, ttl, adapters, peers, dropped } = evidence
  const findings = findingsOf(evidence)
  return {
    version,
    protocol,
    platform,
    group,
    port,
    ttl,
    adapters,
    peers,
    dropped,
    findings,
    report: reportOf(evidence, findings),
  }
}
