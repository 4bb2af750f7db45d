import { TURF } from '../numbers'
import { otherSide, type Side } from '../terms'

/** Those who came last to a full side play for the other, and bots make the sides equal. */
export function evenSides(ready: readonly Side[]): Side[] {
  const count = { human: 0, wumpus: 0 }
  const sides = ready.map((wanted) => {
    const side = count[wanted] < TURF.mostASide ? wanted : otherSide(wanted)
    count[side]++
    return side
  })
  const short = count.human < count.wumpus ? 'human' : 'wumpus'
  return [...sides, ...Array<Side>(Math.abs(count.human - count.wumpus)).fill(short)]
}
