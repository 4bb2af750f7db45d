import { consultHere } from '../../src-main/solo/consultant'
import { Desk } from '../../src-main/solo/desk'
import { DataFolder } from '../../src-main/storage/data-folder'
import { valueOf } from '../support/cases'
import { scratchFolder } from '../support/scratch'

export function openDesk(root = scratchFolder()) {
  const troubles: string[] = []
  const folder = new DataFolder(root, (trouble) => troubles.push(trouble))
  return { root, folder, troubles, desk: new Desk(folder, consultHere) }
}

export async function playOn(desk, { code, actions }, turns = actions.length) {
  const attempt = valueOf(await desk.start({ case: code }))
  for (const action of actions.slice(0, turns)) valueOf(desk.act(action))
  return attempt
}
