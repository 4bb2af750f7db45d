import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { describe, expect, it } from 'vitest'
import { agreeFinally, fateOf, must, startMatch } from '../network/matches'
import { deadEnd, lacksNamespaces, startMachine, startNetwork } from '../network/namespaces'
import { allMeet, freePort, onLoopback, startPeer, until } from '../network/peers'
import { runCommand } from '../support/command'
import { joinAsGuest } from '../support/guest-client'
import { startHost } from '../support/host'
import { decodeQr } from '../support/qr'

const anyPort = async () => [...onLoopback(await freePort()), '--http-port', '0']

/** Each character is two squares, of which the drawn ones are light. */
function readTerminalQr(lines: string[]) {
  const rows = lines.filter((line) => /^[ ▀▄█]{20,}$/.test(line))
  const isLight = (x: number, y: number) => ['█', y % 2 ? '▄' : '▀'].includes(rows[y >> 1][x])
  const [width, height] = [4 * rows[0].length, 8 * rows.length]
  const pixels = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) =>
    isLight(((at >> 2) % width) >> 2, Math.floor((at >> 2) / width) >> 2) ? 255 : 0,
  )
  return decodeQr(pixels, width, height)
}

describe.concurrent('wumpus-noir host', () => {
  it('draws its link, and takes the host’s lines as people type them', async ({ onTestFinished }) => {
    const host = await startHost(onTestFinished, await anyPort())
    expect(readTerminalQr(host.lines)).toBe(host.link)
    const first = host.link
    const [ann] = [
      await joinAsGuest(onTestFinished, first, 'Ann Lee'),
      await joinAsGuest(onTestFinished, first, 'Sam'),
    ]
    await joinAsGuest(onTestFinished, first, 'sam')
    await joinAsGuest(onTestFinished, first, '\u001b[2J\nhttp://x\u202e')

    expect(await host.type(' WHO\r', /^ +4 /)).toBe('  4  �[2J�http://x�, from 127.0.0.1')
    expect(host.link).toBe(first)
    await host.type('out Sam 2', /Guest 3 is turned out/)
    await host.type('out', /Say whom/)
    await host.type('out 9', /No guest is called "9"/)
    await host.type('dance', /"dance" is not a command here/)
    await host.type('x'.repeat(100_000), /A line has at most/)
    await host.type('Out  ann  lee', /Guest 1 is turned out/)
    await ann.closed
    await host.type('Close the door', /The door is closed/)
    expect((await joinAsGuest(onTestFinished, first, 'Kit')).farewell.error).toBe('door-closed')
    await host.type('open', /The door is open/)
    await host.type('new', /The old link/)
    expect((await joinAsGuest(onTestFinished, first, 'Kit')).farewell.error).toBe('wrong-key')
    expect((await joinAsGuest(onTestFinished, host.link, 'Kit')).farewell).toBeNull()
    host.child.stdin.end()
    expect(await host.exited).toBe(0)
  })

  it.for(['its input ends', 'it is interrupted'])(
    'tells the guests when %s, and their table carries on',
    async (how, { onTestFinished, skip }) => {
      skip(how === 'it is interrupted' && process.platform === 'win32', 'Windows cannot send a signal')
      const lan = onLoopback(await freePort())
      const host = await startHost(onTestFinished, [...lan, '--http-port', '0'])
      const peers = await Promise.all(
        ['Kit', 'Max'].map((name) => startPeer(onTestFinished, [...lan, '--name', name])),
      )
      const ann = await joinAsGuest(onTestFinished, host.link, 'Ann')
      await allMeet([ann, ...peers])
      expect(peers[0].state.roster.find(({ id }) => id === ann.state.id)).toMatchObject({
        label: ann.page.view.label,
        status: 'idle',
      })
      await startMatch([ann, ...peers], ['human', 'human', 'wumpus'], 'normal')

      if (how === 'its input ends') host.child.stdin.end()
      else host.child.kill('SIGINT')
      expect(await host.exited).toBe(0)
      await ann.closed
      expect(ann.farewell).toMatchObject({ error: 'host-gone', message: expect.stringContaining('quit') })
      await until(() => peers.every((peer) => fateOf(ann, peer).cause === 'left'), 'her goodbye is heard')
      expect(peers[0].state.match.phase).toBe('playing')
      await must(peers[1], { do: 'leave' })
      await agreeFinally([peers[0]])
      await until(() => peers[0].state.match.opener, 'the table passes on')
    },
  )

  it('says that a port is taken', async ({ onTestFinished }) => {
    const squatter = createServer().listen(0, '127.0.0.1')
    onTestFinished(() => void squatter.close())
    await once(squatter, 'listening')
    const { port } = squatter.address()
    expect(runCommand(['host', ...onLoopback(await freePort()), '--http-port', `${port}`])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: `wumpus-noir: Another program has TCP port ${port}. Close it, or choose another with --http-port.\n`,
    })
    expect(runCommand(['host', '--http-port', 'eighty']).status).toBe(2)
  })
})

describe.skipIf(lacksNamespaces()).concurrent('wumpus-noir host, on a network', () => {
  it('takes the next port if the usual one is taken, and offers each of several addresses', async ({
    onTestFinished,
  }) => {
    const machine = await startMachine(onTestFinished)
    await machine.run(`${deadEnd('docker0', '172.17.0.1/16')}\n${deadEnd('wlan0', '192.168.1.20/24')}`)
    await startHost(onTestFinished, [], machine.inside)
    const host = await startHost(onTestFinished, [], machine.inside)
    expect(host.link).toMatch(/^http:\/\/192\.168\.1\.20:19721\/#/)
    await host.said(/Another program has port 19720, so guests come in by port 19721/)
    await host.said(/several addresses/)
    // The prompt takes the last of a terminal's 24 rows.
    expect(readTerminalQr(host.lines.slice(-23))).toBe(host.link)
    await host.said(/link 2 \(docker0\): http:\/\/172\.17\.0\.1:19721/)
    await host.type('link 2', /^http:\/\/172\.17\.0\.1:19721/)
  })

  it('names the firewall when nobody gets through, and only then', async ({ onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    const [walled, open, phone] = await Promise.all([1, 2, 3].map((number) => lan.addMachine(number)))
    await walled.raiseFirewall()
    const reached = await startHost(onTestFinished, [], open.inside)
    const opens = async ({ link }) => {
      const script = `fetch('${link}', { signal: AbortSignal.timeout(5000) }).then(({ ok }) => process.exit(ok ? 0 : 1))`
      const [program, ...args] = [...phone.inside, process.execPath, '-e', script]
      return (await once(spawn(program, args, { stdio: 'ignore' }), 'close'))[0] === 0
    }
    expect(await opens(reached)).toBe(true)
    const blocked = await startHost(onTestFinished, [], walled.inside)
    expect(await opens(blocked)).toBe(false)

    await blocked.said(/No other device has reached this machine/)
    await blocked.said(/firewall.*ufw allow 19720\/tcp/)
    expect(reached.lines.join('\n')).not.toContain('firewall')
    await walled.run('nft add rule inet wall in tcp dport 19720 accept')
    expect(await opens(blocked)).toBe(true)
  })
})
