import { defineConfig } from '@playwright/test'

/** `npm test` runs these beside the others, each half with a display and a network of its own. */
const MATCHES = /(guest|inside-man|lan-|match-|turf)[\w-]*\.spec\.ts$/

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'cases', testMatch: '**/*.spec.ts', testIgnore: MATCHES, outputDir: 'test-results/cases' },
    { name: 'matches', testMatch: MATCHES, outputDir: 'test-results/matches' },
  ],
  // Windows on one display would share the focus and the clipboard.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 60_000 },
  forbidOnly: true,
  reporter: 'list',
})
