import type { Room } from '../../../cave/cave'
import { percent } from '../../../words/percent'

/** "a 33% chance", with "about" where the odds are estimates. */
export function aChanceOf(chance: number, exact: boolean): string {
  const figure = percent(chance)
  if (figure === '<1%') return 'less than a 1% chance'
  if (figure === '>99%') return 'more than a 99% chance'
  const about = exact || chance === 0 || chance === 1 ? '' : 'about '
  return `${about}${/^(8|11%|18%)/.test(figure) ? 'an' : 'a'} ${figure} chance`
}

export const pathText = (path: readonly Room[]): string =>
  `${path.length === 1 ? 'into' : 'through'} ${path.join(', ')}`
