import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PROJECT } from '../support/scratch'

// Nothing else in `npm test` loads them, and tests are not type-checked.
test('every benchmark finds all that it imports', () => {
  const files = readdirSync(`${PROJECT}/tests/bench`).filter((file) => file.endsWith('.bench.ts'))
  const script = files.map((file) => `import './tests/bench/${file}'`).join('\n')
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', script],
    { cwd: PROJECT, encoding: 'utf8' },
  )
  expect(files.length).toBeGreaterThan(0)
  expect(status, stderr).toBe(0)
})
