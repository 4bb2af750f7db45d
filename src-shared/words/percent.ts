/** A chance for people to read. Only the impossible is 0%, and only the certain is 100%. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%'
  if (chance >= 1) return '100%'
  if (chance < 0.01) return '<1%'
  if (chance > 0.99) return '>99%'
  return `${Math.round(chance * 100)}%`
}
