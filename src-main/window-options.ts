import type { Command } from 'commander'
import { addGuestOptions } from './guests/options'
import { addLanOptions } from './lan/options'
import { addDataOption, addSoloOptions } from './solo/options'

/** The same for `wumpus-noir` and for the Electron app that it starts. */
export const addWindowOptions = (command: Command): Command =>
  addDataOption(addGuestOptions(addLanOptions(addSoloOptions(command))))
    .option('--offline', 'open no socket on this run')
    .argument('[code...]', 'a case code')
