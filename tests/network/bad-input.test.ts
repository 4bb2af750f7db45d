import { idOf, readMessage, writePacket } from '@shared/lan/wire/packet'
import { Dice } from '@shared/base/random'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { ed25519 } from '../../src-main/lan/keys'
import { startCommand } from '../support/command'
import { overhear, startSender } from './bystander'
import { agreeFinally, fateOf, me, startMatch, walk } from './matches'
import { allMeet, freePort, onLoopback, startPeer, startSession, until, type Cleanup } from './peers'
import { setTempo } from '../support/tempo'

beforeAll(() => setTempo(2))
afterAll(() => setTempo(1))

const [VERSION_AT, SEQUENCE_AT] = [4, 38]

/** Every way of spoiling a recorded packet, and the packet itself. */
function spoiled(packet: Buffer, dice: Dice): Buffer {
  const copy = Buffer.from(packet)
  switch (dice.between(0, 5)) {
    case 0:
      return copy.subarray(0, dice.between(0, copy.length - 1))
    case 1:
      return Buffer.concat([copy, Buffer.alloc(1200)])
    case 2:
      copy[dice.between(0, copy.length - 1)] ^= 1 << dice.between(0, 7)
      return copy
    case 3:
      copy.writeUInt32BE(copy.readUInt32BE(SEQUENCE_AT) + dice.between(1, 20), SEQUENCE_AT)
      return copy
    case 4:
      return copy.fill(dice.between(0, 255))
    default:
      return copy
  }
}

async function recordedHello(cleanup: Cleanup) {
  const port = await freePort()
  let hello
  await overhear(cleanup, port, (datagram) => {
    const message = readMessage(datagram)
    if (message?.operation === 'hello') hello = message
  })
  await startSession(cleanup, 'model', { port })
  await until(() => hello, 'a hello is heard')
  return hello
}

describe.concurrent('bad datagrams', () => {
  test('a flood from the peers’ own address parts nobody, and a newcomer gets in', async ({
    onTestFinished,
  }) => {
    const port = await freePort()
    const senders = await Promise.all(Array.from({ length: 20 }, () => startSender(onTestFinished, port)))
    const recorded: Buffer[] = []
    await overhear(onTestFinished, port, (datagram, source) => {
      if (!senders.some((sender) => sender.port === source) && readMessage(datagram)) recorded.push(datagram)
    })
    const peers = await Promise.all([1, 2].map(() => startPeer(onTestFinished, onLoopback(port))))
    await allMeet(peers)
    const dice = Dice.from('flood')
    const flood = setInterval(() => {
      for (const { send } of [...senders, ...senders]) send(spoiled(dice.pick(recorded.slice(-20)), dice))
    }, 10)
    try {
      await startMatch(peers, ['wumpus', 'human'])
      await walk(peers[0], me(peers[1]).room)
      await agreeFinally(peers)
      const known = peers.flatMap(({ states }) => states.flatMap(({ roster }) => roster))
      expect(new Set(known.map(({ id }) => id))).toEqual(new Set(peers.map(({ state }) => state.id)))
      expect(known.map(({ status }) => status)).not.toContain('out-of-contact')
      await allMeet([...peers, await startPeer(onTestFinished, onLoopback(port))])
    } finally {
      clearInterval(flood)
    }

    expect(fateOf(peers[1])).toMatchObject({ cause: 'eaten', killers: [peers[0].state.id] })
    const { dropped } = await peers[0].ask({ do: 'diagnostics' })
    expect(Object.keys(dropped)).toEqual(
      expect.arrayContaining(['too-short', 'too-long', 'not-ours', 'bad-signature', 'too-fast']),
    )
    expect(dropped['bad-signature']).toBeLessThan(dropped['too-fast'] / 4)
    expect(peers.map(({ stderr }) => stderr)).toEqual(['', ''])
  })

  test('a recording does not bring back a peer that has said goodbye', async ({ onTestFinished }) => {
    const port = await freePort()
    const recorded: Buffer[] = []
    await overhear(onTestFinished, port, (datagram) => recorded.push(datagram))
    const [stayer, leaver] = await Promise.all(
      ['a', 'b'].map((name) => startSession(onTestFinished, name, { port })),
    )
    await allMeet([stayer, leaver])
    const before = [...recorded]
    await leaver.session.close()
    await until(() => stayer.state.roster.length === 0, 'the goodbye is heard', 3000)

    const { send } = await startSender(onTestFinished, port)
    for (const datagram of [...before, Buffer.from('the end')]) send(datagram)
    await until(() => stayer.session.diagnostics().dropped['too-short'], 'the recording has been played')
    expect(stayer.state.roster).toEqual([])
    expect(stayer.session.diagnostics().peers).toEqual([])
  })

  test('a hostile label is harmless text in the terminal, its report and its trace', async ({
    onTestFinished,
  }) => {
    const hello = await recordedHello(onTestFinished)
    const port = await freePort()
    const lan = startCommand(['lan', '--trace', ...onLoopback(port)])
    onTestFinished(() => void lan.child.kill())
    let output = ''
    for (const stream of [lan.child.stdout, lan.child.stderr]) stream.on('data', (text) => (output += text))
    await lan.until(/Looking for players/)

    const label = '<b>$&\u001b[2J\u009b31m\u202eevil\r\n\u0007'
    const { send } = await startSender(onTestFinished, port)
    send(writePacket(ed25519.create(), 1, { ...hello, body: { ...hello.body, label } }))
    await lan.until(/evil/)
    lan.type('who\ndoctor')
    await lan.until(/<b>\$&.*evil.* at 127\.0\.0\.1:\d+: by multicast/)
    expect(await lan.end()).toBe(0)
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u)
  })

  test('a peer of another version is listed as needing an update', async ({ onTestFinished }) => {
    const hello = await recordedHello(onTestFinished)
    const port = await freePort()
    const peer = await startSession(onTestFinished, 'a', { port })
    const signer = ed25519.create()
    const packet = writePacket(signer, 1, hello)
    packet[VERSION_AT] = 1
    packet.set(signer.sign(packet.subarray(0, -64)), packet.length - 64)
    ;(await startSender(onTestFinished, port)).send(packet)

    await until(() => peer.state.roster.length > 0, 'it is listed')
    expect(peer.state.roster).toMatchObject([{ id: idOf(signer.key), status: 'needs-update' }])
    expect(peer.session.diagnostics().findings).toMatchObject([{ cause: 'other-version' }])
  })
})
