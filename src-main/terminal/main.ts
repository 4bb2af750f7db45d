#!/usr/bin/env node
import { createProgram } from './program'
import { exitWith } from '../print/wrong-call'

const fail = (error: unknown) => exitWith(error instanceof Error ? error.message : String(error), 1)

process.on('uncaughtException', fail)
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A subcommand that has a goodbye to say adds a listener of its own, and ends itself.
  if (process.stdout.listenerCount('error') > 1) return
  if (error.code === 'EPIPE') process.exit(0)
  fail(error)
})

createProgram().parseAsync(process.argv.slice(2), { from: 'user' }).catch(fail)
