import type { Command } from 'commander'
import { DEFAULT_PORT } from '@shared/lan/network/address'
import { wholeNumber } from '../lan/options'

export const addGuestOptions = (command: Command): Command =>
  command.option(
    '--http-port <n>',
    `the TCP port of the guests’ page (default: ${DEFAULT_PORT} or the next free; 0 for any)`,
    wholeNumber(0, 65535),
  )
