import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'

test.each([
  ['18.20.4', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('the scripts on Node %s exit %i', (version, status) => {
  const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' }); import('./build/checkout.js')`
  expect(spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toMatchObject({
    status,
    stderr: status ? expect.stringMatching(`^Wumpus Noir needs Node .* This is Node ${version}.\n$`) : '',
  })
})
