import { shortestWay, type Room } from '@shared/cave/cave'
import { DISTRICT } from '@shared/games/wumpi/district'

/** Through a match's district, without its first room. */
export const wayBetween = (from: Room, to: Room, avoiding: Room[] = []): Room[] =>
  shortestWay(DISTRICT, from, to, (room) => !avoiding.includes(room))!
