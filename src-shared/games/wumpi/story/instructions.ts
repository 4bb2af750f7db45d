import { RULES, shotPrice, timesAt } from '../numbers'
import { MOST_SEATS, type Pace } from '../../../lan/terms'
import type { Instructions } from '../../../words/instructions'
import { clockText } from '../../../base/text'
import { secondsText as seconds } from '../../../chase/story/facts'
import { ABOUT } from '../about'

const rate = (msEach: number) =>
  msEach > 1000 ? `1 every ${seconds(msEach)}` : `${+(1000 / msEach).toFixed(1)} a second`

/** The rules of a match, with the times that hold at this pace. */
export function wumpiInstructions({ pace }: { pace: Pace } = { pace: 'normal' }): Instructions {
  const { human, wumpus } = RULES
  const times = timesAt(pace)
  return {
    title: ABOUT.title,
    summary: ABOUT.sentence,
    credit: 'After Hunt the Wumpi, from the University of Michigan’s EECS 489.',
    sections: [
      {
        heading: 'The night',
        text: `Up to ${MOST_SEATS} play, each for themselves, and nobody takes turns. You act at once and then wait a moment; whatever you ask for during the wait is done when it ends. The last one alive wins.`,
      },
      {
        heading: 'Energy',
        text: `At 0 you die. A kill gives you all that the victim had, shared equally if others hit at the same moment. Do nothing for ${seconds(times.idleAfter)}, and you lose another ${rate(times.idleEvery)}.`,
      },
      {
        heading: 'Smells',
        text: 'You smell anybody in your room or next door, and know which kind they are, but not down which alley. They smell you too.',
      },
      {
        heading: 'As a detective (human)',
        text: `You start with ${human.born} and lose ${rate(times.boredomEvery)}. A move costs ${human.moveCost}, with a wait of ${seconds(times.humanMove)}. While you smell somebody you may shoot along 1 to ${human.longestShot} rooms, for ${shotPrice(1)} to ${shotPrice(human.longestShot)}, with a wait of ${seconds(times.shot)}. The round hits whoever it meets first, even you, and strays where no alley joins two rooms. Rotten floors and black vans lie in wait for you alone: a floor kills, and a van dumps you anywhere.`,
      },
      {
        heading: 'As a mob boss (wumpus)',
        text: `You start with ${wumpus.bornLeast} to ${wumpus.bornMost}. A move costs ${wumpus.moveCost}, with a wait of ${seconds(times.wumpusAction)}. You eat the detectives in a room as you enter it, never those who walk in on you. Once no detective is left, you also eat bosses with less energy than yours. Resting gains ${rate(times.restEvery)}, up to ${wumpus.restAbove} over your start, but the neighbours learn your room, and getting up takes ${seconds(times.gettingUp)}.`,
      },
      {
        heading: 'Dawn',
        text: `It comes at ${clockText(times.dawn)}, or ${seconds(times.dawnAfterHumans)} after the last detective dies. Then rest is no use, and everybody loses another ${rate(times.dawnEvery)}. The dead and the watchers see everybody, ${seconds(times.lateView)} late.`,
      },
    ],
  }
}
