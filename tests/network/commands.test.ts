import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { COMMAND, COMMAND_ENV, runCommand, startCommand } from '../support/command'
import { scratchFolder } from '../support/scratch'
import { me, must, walk } from './matches'
import { allMeet, freePort, onLoopback, startPeer, startSession, until } from './peers'
import { setTempo } from '../support/tempo'

describe('peer', () => {
  test('answers every piped line in order, whatever it holds, and exits 0', async () => {
    const lines = [
      '{"do":"move","room":5}',
      '',
      'hello',
      `"${'x'.repeat(70_000)}"`,
      '{"do":"move","room":"five"}',
      '{"do":"sit","table":"none"}',
      '{"do":"open","pace":"fast"}\r',
      '{"do":"bot","species":"wumpus"}',
      '{"do":"state"}',
    ]
    const { status, stdout, stderr } = runCommand(
      ['peer', '--name', 'Sam', ...onLoopback(await freePort())],
      lines.join('\n'),
    )
    const [first, ...printed] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const replies = printed.filter(({ event }) => !event)
    expect([status, stderr]).toEqual([0, ''])
    expect(first).toMatchObject({ event: 'state', id: expect.any(String), roster: [], match: null })
    expect(replies.map(({ ok }) => ok)).toEqual([false, false, false, false, false, true, true, true])
    expect(replies.slice(1, 4).map(({ error }) => error)).toEqual([
      'not-json',
      'line-too-long',
      'bad-request',
    ])
    expect(replies.at(-1)).toMatchObject({
      id: first.id,
      roster: [{ species: 'wumpus', status: 'seated', table: replies[5].table }],
      match: {
        table: replies[5].table,
        phase: 'seating',
        me: null,
        result: null,
        players: [{ id: first.id }, {}],
      },
    })
  })

  test.for([
    ['--port', '70000'],
    ['--ttl', 'far'],
    ['--group', '10.0.0.1'],
    ['--interface', 'eth0'],
    ['--connect', '10.0.0.256'],
    ['--species', 'bat'],
    ['--name', ' '],
  ])('refuses %s "%s" in one line', ([option, value]) => {
    const { status, stdout, stderr } = runCommand(['peer', '--interface', '127.0.0.1', option, value])
    expect([status, stdout]).toEqual([2, ''])
    expect(stderr).toMatch(new RegExp(`^wumpus-noir: .*${option}.*\n$`))
  })

  const endings = {
    'the end of input': (child) => child.stdin.end(),
    'a closed pipe': (child) => {
      child.stdout.destroy()
      child.stdin.write('{"do":"state"}\n')
    },
    // Windows has no signals to send.
    ...(process.platform !== 'win32' && {
      'Ctrl-C': (child) => child.kill('SIGINT'),
      SIGTERM: (child) => child.kill('SIGTERM'),
    }),
  }
  test.concurrent.for(Object.keys(endings))('says goodbye on %s', async (ending, { onTestFinished }) => {
    const port = await freePort()
    const witness = await startSession(onTestFinished, 'witness', { port })
    const peer = await startPeer(onTestFinished, onLoopback(port))
    await allMeet([witness, peer])
    endings[ending](peer.child)
    expect([await peer.exited, peer.stderr]).toEqual([0, ''])
    await until(() => witness.state.roster.length === 0, 'the goodbye is heard', 3000)
  })
})

beforeAll(() => setTempo(2))
afterAll(() => setTempo(1))

describe.concurrent('lan and doctor', () => {
  test('lan plays a match against a peer, tells it, and keeps its record', async ({ onTestFinished }) => {
    const [port, folder] = [await freePort(), scratchFolder()]
    const boss = await startSession(onTestFinished, 'Boss', { port })
    const lan = startCommand(['lan', '--name', 'Sam', '--data-dir', folder, ...onLoopback(port)])
    onTestFinished(() => void lan.child.kill())
    const { table } = await must(boss, { do: 'open', pace: 'fast' })
    await must(boss, { do: 'sit', table, species: 'wumpus' })
    await lan.until(/Boss@.* has a table for last one standing\. Type "sit 1"/)
    lan.type('dance')
    await lan.until(/"dance" is not a command/)
    lan.type('  SIT 1 detective\r\nready')
    await lan.until(/Sam@.* \(you\): detective, ready/)
    await must(boss, { do: 'ready' })

    const [, room] = /Room (\d+)\. Exits/.exec(await lan.until(/^Room \d+\. Exits/))!
    await until(() => me(boss), 'the boss is born')
    await walk(boss, Number(room))
    await lan.until(/^Obituaries/)
    await lan.until(/Sam@.* \(you\): detective, eaten by Boss/)
    lan.type('quit')
    expect(await lan.exited).toBe(0)
    expect(JSON.parse(readFileSync(join(folder, 'matches.jsonl'), 'utf8')).match).toMatchObject({
      cause: 'eaten',
    })
  })

  // util-linux's `script` gives the command a real terminal.
  test.runIf(process.platform === 'linux')(
    'news is printed above a half-typed line',
    async ({ onTestFinished }) => {
      const port = await freePort()
      const call = [process.execPath, COMMAND, 'lan', ...onLoopback(port)]
        .map((word) => `'${word}'`)
        .join(' ')
      const terminal = spawn('script', ['-qec', call, '/dev/null'], {
        env: { ...COMMAND_ENV, TERM: 'xterm', NO_COLOR: '1' },
      })
      onTestFinished(() => void terminal.kill())
      let screen = ''
      terminal.stdout.on('data', (text) => (screen += text))
      await until(() => screen.includes('> '), 'the prompt shows')
      terminal.stdin.write('tab')
      await until(() => screen.endsWith('tab'), 'the letters show')

      screen = ''
      await startSession(onTestFinished, 'Newcomer', { port })
      await until(() => /Newcomer[^]*> tab/.test(screen), 'the line is drawn again under the news')
      expect(screen.startsWith('\u001b[1G\u001b[0J')).toBe(true)
      terminal.stdin.write('les\r')
      await until(() => screen.includes('No table is open'), 'the whole word is obeyed')
      terminal.stdin.write('\u0003')
      await until(() => terminal.exitCode === 0, 'Ctrl-C ends it')
    },
  )

  test('doctor lists the adapter and who is heard, or says that nobody is', async ({ onTestFinished }) => {
    const port = await freePort()
    await startSession(onTestFinished, 'Kit', { port })
    const [heard, alone] = [port, await freePort()].map((at) => startCommand(['doctor', ...onLoopback(at)]))
    await heard.until(/^Wumpus Noir \d+\.\d+\.\d+ \(protocol 2\)/)
    await heard.until(/127\.0\.0\.1: joined, sent [1-9]\d*, heard [1-9]/)
    await heard.until(/Kit@.* by multicast, 0% loss, hears you/)
    await heard.until(/All is well: you hear 1 other player/)
    await alone.until(/Nobody else is heard/)
    expect(await Promise.all([heard.exited, alone.exited])).toEqual([0, 0])
  })
})
