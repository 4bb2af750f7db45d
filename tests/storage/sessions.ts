import { runHere } from '@shared/cases'
import { storedSession } from '../../src-main/solo/stored-session'
import { DataFolder } from '../../src-main/storage/data-folder'
import { valueOf } from '../support/cases'
import { scratchFolder } from '../support/scratch'

export function openSession(root = scratchFolder(), clock = undefined) {
  const troubles: string[] = []
  const folder = new DataFolder(root, (trouble) => troubles.push(trouble))
  return { root, folder, troubles, session: storedSession(folder, { jobs: runHere, clock }) }
}

export async function playOn(session, { code, actions }, turns = actions.length) {
  const attempt = valueOf(await session.start({ case: code }))
  for (const action of actions.slice(0, turns)) valueOf(session.act(action))
  return attempt
}
