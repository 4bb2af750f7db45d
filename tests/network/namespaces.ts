import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { promisify } from 'node:util'
import { startPeer, type Cleanup } from './peers'

/** Why namespaces cannot be used here, if they cannot. */
export function namespaceObstacle(): string | null {
  if (process.platform !== 'linux') return 'network namespaces need Linux'
  if (process.getuid!() !== 0) return 'network namespaces need root'
  const trial = spawnSync('unshare', [
    '--net',
    'sh',
    '-c',
    'ip link add type veth && nft add table bridge trial',
  ])
  return trial.status === 0
    ? null
    : 'network namespaces need unshare, iproute2, nftables and the right to use them'
}

/**
 * A network namespace with only loopback. It has no name, and lasts while a process holds it. That process reads
 * from this one, so the namespace goes even if the tests are killed. Nothing is ever made in the machine's own.
 */
export async function startMachine(cleanup: Cleanup) {
  const holder = spawn('unshare', ['--net', 'sh', '-c', 'ip link set lo up && echo && exec cat'])
  cleanup(() => void holder.stdin.end())
  await once(holder.stdout, 'data')
  const inside = ['nsenter', '--target', String(holder.pid), '--net']
  const run = async (script: string) =>
    (await promisify(execFile)(inside[0], [...inside.slice(1), 'sh', '-ec', script])).stdout
  return { pid: holder.pid, run, startPeer: (...args: string[]) => startPeer(cleanup, args, inside) }
}

type Machine = Awaited<ReturnType<typeof startMachine>>

/** A switch for 10.NUMBER.0.0/24, in a namespace of its own. */
export async function startNetwork(cleanup: Cleanup, number = 0) {
  const { run } = await startMachine(cleanup)
  await run(`
    ip link add name switch up type bridge mcast_snooping 0
    nft 'add table bridge faults; add chain bridge faults wire { type filter hook forward priority 0; }'`)
  const adapter = `eth${number}`
  const addressOf = (host: number) => `10.${number}.0.${host}`

  async function plugIn(machine: Machine, host: number) {
    await run(`
      ip link add name port${host} type veth peer name ${adapter} netns ${machine.pid}
      ip link set port${host} master switch up`)
    await machine.run(`ip address add ${addressOf(host)}/24 dev ${adapter}; ip link set ${adapter} up`)
    // The kernel takes up to a second to report the link, and until then no program can see the adapter.
    await machine.run(`until ip link show ${adapter} | grep -q 'state UP'; do sleep 0.05; done`)
  }

  async function addMachine(host: number) {
    const machine = await startMachine(cleanup)
    await plugIn(machine, host)
    return machine
  }

  /** Replaces the switch's rules with these, in one step. */
  const setRules = (...rules: string[]) =>
    run(
      `nft 'flush chain bridge faults wire; ${rules.map((rule) => `add rule bridge faults wire ${rule};`).join(' ')}'`,
    )

  return {
    addressOf,
    plugIn,
    addMachine,
    setRules,
    addPeer: async (host: number, ...args: string[]) =>
      (await addMachine(host)).startPeer('--name', `host${host}`, ...args),
    /** What the rules' first counter has seen. */
    counted: async () => Number(/packets (\d+)/.exec(await run('nft list chain bridge faults wire'))![1]),
  }
}

export const DROP_MULTICAST = 'ip daddr 224.0.0.0/4 drop'
export const DROP_BROADCAST = 'ip daddr & 0.0.0.255 == 0.0.0.255 drop'
export const dropShare = (percent: number) => `ip protocol udp numgen random mod 100 < ${percent} drop`
/** Only the game's packets, so that healing does not wait for ARP. */
export const cutOff = (host: number) => [
  `iifname port${host} ip protocol udp drop`,
  `oifname port${host} ip protocol udp drop`,
]
