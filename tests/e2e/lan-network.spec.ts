import { expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { ed25519 } from '../../src-main/lan/keys'
import { lacksNamespaces, ownMachine, startNetwork } from '../network/namespaces'
import { button, choose } from '../support/lan-windows'
import { expectPresentable } from '../support/page-checks'
import { test } from '../support/window'

/** Multicasts hellos of protocol version 2 from a machine, of which only the frame is known. */
function startFuturePeer(cleanup, machine, address: string) {
  const signer = ed25519.create()
  const packets = Array.from({ length: 120 }, (_, index) => {
    const head = Buffer.concat([Buffer.from('WNOR\x03\x01'), signer.key, Buffer.of(0, 0, 0, index + 1)])
    return Buffer.concat([head, signer.sign(head)]).toString('hex')
  })
  const script = `
    const socket = require('node:dgram').createSocket('udp4').bind(0, '${address}')
    for (const [index, hex] of process.argv.slice(1).entries())
      setTimeout(() => socket.send(Buffer.from(hex, 'hex'), 19720, '239.255.19.72'), 500 * index)
    socket.unref()`
  const [program, ...args] = [...machine.inside, process.execPath, '-e', script, ...packets]
  const child = spawn(program, args)
  cleanup(() => child.kill())
}

test('with no option given, the window finds a player on the network, stops, starts again, and names faults', async ({
  launch,
  cleanup,
}) => {
  test.skip(lacksNamespaces())
  const lan = await startNetwork(cleanup)
  await lan.plugIn(await ownMachine(cleanup), 1, ['10.0.0.1/24', 'fd00::1/64'])
  const peer = await lan.addPeer(2)
  const game = await launch({ online: true, settings: { discovery: true, flatMap: true } })
  const { page } = game
  const listed = () => peer.state.roster.map(({ label }) => label.split('@')[0])
  const finding = (cause: string) => page.locator(`[data-cause="${cause}"]`)

  await expect(game.roster).toContainText('host2')
  await expect.poll(listed).toEqual(['Hunter'])
  await game.menu('diagnostics')
  await expect(finding('fine')).toBeVisible()
  await expect(page.getByRole('button', { name: /^Copy your address/ })).toHaveText(['10.0.0.1', 'fd00::1'])

  const dialog = page.getByRole('dialog')
  await dialog.getByRole('button', { name: 'Stop looking for players' }).click()
  await expect(finding('off')).toBeVisible()
  await expect.poll(listed).toEqual([])
  await dialog.getByRole('button', { name: 'Look for players' }).click()
  await expect(finding('fine')).toBeVisible()
  await expect.poll(listed).toEqual(['Hunter'])

  await lan.setRules('oifname port2 meta l4proto udp drop')
  startFuturePeer(cleanup, await lan.addMachine(3), '10.0.0.3')
  await expect(finding('other-version')).toContainText(/Another version.*10\.0\.0\.3/)
  await expect(finding('one-way')).toContainText(/one way only.*host2/)
  await expectPresentable(game)
  await page.keyboard.press('Escape')

  await test.step('a match keeps the machine awake, and Windows shutting down ends it with a goodbye', async () => {
    await lan.setRules()
    const keepsAwake = () =>
      game.app.evaluate(({ powerSaveBlocker }) => [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)))
    expect(await keepsAwake()).toBe(false)
    await choose(game, 'Turf war', 'Against bots')
    await expect.poll(keepsAwake).toBe(true)
    await game.type('leave')
    await button(game, 'Leave the match').click()
    await expect.poll(keepsAwake).toBe(false)

    await expect.poll(listed).toContain('Hunter')
    // The process is ended as soon as the event returns, with no further turn of its event loop.
    await game.app.evaluate(({ BrowserWindow }) => {
      // Late enough for this call to have been answered.
      setTimeout(async () => {
        BrowserWindow.getAllWindows()[0].emit('session-end')
        for (let microtask = 0; microtask < 50; microtask++) await null
        process.kill(process.pid, 'SIGKILL')
      }, 1000)
    })
    const statusIn = ({ roster }) => roster.find(({ label }) => label.startsWith('Hunter'))?.status
    await expect.poll(() => statusIn(peer.state)).toBeUndefined()
    // Without the goodbye, it would have been out of contact first.
    expect(peer.states.map(statusIn).findLast(Boolean)).not.toBe('out-of-contact')
  })
})
