import { say } from './style'

const BAR_WIDTH = 20

export const bar = (share: number): string => '█'.repeat(Math.ceil(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '·')

export function printShare(name: string, count: number, played: number): void {
  say(`  ${name.padEnd(22)}${bar(count / played)} ${count} (${Math.round((100 * count) / played)}%)`)
}
