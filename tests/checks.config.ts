import base from '../vitest.config.ts'

/** For `npm run check:release`, `npm run check:windows` and `npm run kills`. */
export default {
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ['**/*.check.ts'],
    testTimeout: 600_000,
    maxWorkers: 1,
  },
}
