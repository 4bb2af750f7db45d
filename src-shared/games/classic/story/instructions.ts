import { CLASSIC_COMMANDS } from '../commands'
import { typedHelp, type CommandHelp } from '../../../words/commands'
import { RULE_SETS } from '../rules'
import type { RuleSetName } from '../terms'
import type { Instructions } from '../../../words/instructions'

const THE_JOB = {
  heading: 'The job',
  text: 'You are Detective Hunter. The Wumpus, the mob boss who drained Yobtown of its colour, is in one of these warehouses. Three alleys lead out of each. Every turn you walk down one of them or fire. You have five rounds; put one in him, and the case is closed.',
}

const LISTENING =
  'You hear what is one alley away, but never down which alley. Voices are the Wumpus. Creaking timber is a rotten floor, and there are two of those. Tyres are a black van, and there are two of those as well.'

export const INSTRUCTIONS: Record<RuleSetName, Instructions> = {
  noir: {
    title: 'Noir',
    summary: 'Ricochets that you can watch, vans that move on, and dangers that may share a roof.',
    credit: 'After Wumpus Noir by Jessica Lloyd.',
    sections: [
      THE_JOB,
      {
        heading: 'Listening',
        text: `${LISTENING} Each neighbouring warehouse gives its own warning, so two creaks mean two bad floors in two places. Dangers may share a warehouse.`,
      },
      {
        heading: 'Walking',
        text: 'A van snatches you and dumps you anywhere in the district, then parks anywhere too. Wherever you end up, a rotten floor kills you, and so does the Wumpus.',
      },
      {
        heading: 'Shooting',
        text: 'Name one to five warehouses, and the round ricochets through them in turn. Where no alley joins two of them it takes one at random. You see where it goes. If it comes back to you, it kills you.',
      },
      {
        heading: 'Missing',
        text: 'Three times in four, a miss sends the Wumpus down one of his alleys, and you hear him go. If he walks in on you, you are Wumped. Miss with your last round and you lose.',
      },
    ],
  },
  yob: {
    title: 'Yob',
    summary: 'The 1973 rules: you fire blind, and the Wumpus moves without a sound.',
    credit: 'After Hunt the Wumpus by Gregory Yob.',
    sections: [
      THE_JOB,
      {
        heading: 'Listening',
        text: `${LISTENING} Each neighbouring warehouse gives its own warning. At the start no two dangers share one.`,
      },
      {
        heading: 'Walking',
        text: 'A rotten floor kills you. A van dumps you anywhere in the district and goes back to where it was. Walk in on the Wumpus and you startle him: three times in four he leaves by an alley, and otherwise you are Wumped.',
      },
      {
        heading: 'Shooting',
        text: 'Name one to five warehouses. The path may not double back, as 2, 3, 2 does. Where no alley joins two of them the round takes one at random, and you see nothing of its flight. If it comes back to you, it kills you.',
      },
      {
        heading: 'Missing',
        text: 'Three times in four, a miss sends the Wumpus down one of his alleys, and nothing tells you so. If he walks in on you, you are Wumped. Miss with your last round and you lose.',
      },
    ],
  },
  gookin: {
    title: 'Gookin',
    summary: 'Close work: right, left or back, and a shot carries only next door.',
    credit: 'After Dan Gookin’s version of Hunt the Wumpus.',
    sections: [
      THE_JOB,
      {
        heading: 'Listening',
        text: `${LISTENING} You get one warning of a kind, however many there are. No two dangers ever share a warehouse.`,
      },
      {
        heading: 'Walking',
        text: 'You start in warehouse 1. The alleys are called right, left and back. A rotten floor kills you, and so does the Wumpus. A van dumps you somewhere safe, and parks somewhere new.',
      },
      {
        heading: 'Shooting',
        text: 'A round goes down one alley and no further. If that alley loops back to your own warehouse, it kills you.',
      },
      {
        heading: 'Missing',
        text: 'Miss while the Wumpus is next door, and three times in four you hear him flee, to anywhere that is free of other dangers and of you. Otherwise you hear him growl. Miss with your last round and you lose.',
      },
    ],
  },
}

/** Rules that name the exits have their own words for walking and shooting. */
export function commandHelp(rules: RuleSetName): CommandHelp[] {
  const help = typedHelp(CLASSIC_COMMANDS)
  if (!RULE_SETS[rules].exitNames) return help
  return help.toSpliced(
    0,
    2,
    { typed: 'r, l, b', meaning: 'walk right, left or back (or m 5, by number)' },
    { typed: 's r', meaning: 'shoot right; s l and s b likewise (or s 5)' },
  )
}
