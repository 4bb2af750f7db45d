import { TURF } from '../numbers'
import type { Instructions } from '../../../words/instructions'
import { clockText } from '../../../base/text'
import { secondsText as seconds } from '../../../chase/story/facts'
import { ABOUT } from '../about'

export function turfInstructions({ seconds: length } = { seconds: TURF.seconds.usual }): Instructions {
  const { times, points } = TURF
  return {
    title: ABOUT.title,
    summary: ABOUT.sentence,
    credit: 'After Hunt the Wumpi, from the University of Michigan’s EECS 489.',
    sections: [
      {
        heading: 'The night',
        text: `Two sides of up to ${TURF.mostASide} play for ${clockText(1000 * length)}, and bots even them. You act at once and then wait, ${seconds(times.move)} for a move. Nobody can harm their own side. The dead are back in ${seconds(times.dead)}, away from the enemy, and are safe for ${seconds(times.safe)}. A side whose people have all gone loses.`,
      },
      {
        heading: 'The mob',
        text: `${TURF.shops} rooms are shops, and one is replaced every ${seconds(times.shop)}. Collect once at each: it takes ${seconds(times.collect)} and scores ${points.shop}, and then its alarm tells everybody the room. Enter a room with detectives in it and you eat them, for ${points.meal} each. If one walks in on you, leave and come back.`,
      },
      {
        heading: 'The police',
        text: `Fire through up to ${TURF.longestShot} rooms, and the first boss is hit, for ${points.hit}. You may fire only on a lead: a smell or an alarm that your side has had in the last ${seconds(times.lead)}. A shot tells everybody where you stand, and reloading takes ${seconds(times.shot)}, or ${seconds(times.shotInADuel)} in a duel.`,
      },
      {
        heading: 'What you know',
        text: `You smell the enemy in your room and next door, and know what the rest of your side smell: two smells that overlap give a room. Alarms and shots stay on the map for ${seconds(times.fade)}, as do tracks, which show by which door an enemy left the room that you are in. You can point at a room for your side, and send it a remark.`,
      },
    ],
  }
}
