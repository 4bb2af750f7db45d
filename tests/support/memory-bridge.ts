import { INTENTS } from '@shared/ipc'
import { openChannel } from '@shared/base/channel'
import { DONE } from '@shared/base/result'
import { runHere } from '@shared/cases'
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { GuestHosting } from '../../src-main/guests/guest-hosting'
import { answer } from '../../src-shared/handlers/answer'
import { createHandlers } from '../../src-main/handlers/handlers'
import { Page } from '../../src-shared/handlers/page'
import { Presence } from '../../src-main/handlers/presence'
import { storedSession } from '../../src-main/solo/stored-session'
import { DataFolder } from '../../src-main/storage/data-folder'
import { SettingsFile } from '../../src-main/storage/settings-file'
import { useLan } from '../../src-renderer/match/store'
import { useSettings } from '../../src-renderer/bridge/settings'
import { useCase } from '../../src-renderer/solo/store'
import { valueOf } from './cases'
import { scratchFolder } from './scratch'

/**
 * Main's real handlers under the page's real stores, with no Electron and no socket. As over IPC, each
 * message is copied and arrives in a later task. `loadPage` starts the stores, and again stands for a reload.
 */
export function openGame({
  root = scratchFolder(),
  clock = undefined,
  jobs = runHere,
  spareJobs = undefined,
} = {}) {
  let pageEnd
  /** All that main has sent the page, as [push or intent, value]. */
  const sent = []
  const copied = []
  const carryTo = (end) => (message) =>
    void setImmediate(end()?.receive ?? (() => {}), structuredClone(message))
  const mainEnd = openChannel(
    carryTo(() => pageEnd),
    async (intent, payload) => {
      const reply = await answer(INTENTS, handlers, intent, payload)
      sent.push([intent, structuredClone(reply)])
      return reply
    },
  )
  const page = new Page((push, value) => {
    sent.push([push, structuredClone(value)])
    mainEnd.push(push, value)
  })

  const folder = new DataFolder(root, (text, settles) => page.notify(text, settles))
  const settings = new SettingsFile(folder)
  const session = storedSession(folder, { jobs, spareJobs, clock })
  const launch = { lan: { network: {} }, offline: true }
  const presence = new Presence({ launch, settings, session, folder, page })
  const cancelled = async () => DONE
  const desktop = {
    copy: (text) => void copied.push(text),
    quit() {},
    chooseFile: async () => null,
    saveAs: cancelled,
  }
  const hosting = new GuestHosting(presence.lan, { pageFolder: root, offline: true })
  const handlers = createHandlers({
    page,
    desktop,
    settings,
    session,
    folder,
    presence,
    hosting,
    named: false,
  })

  let pinia
  async function loadPage() {
    if (pinia) disposePinia(pinia)
    const noir = (pageEnd = openChannel(carryTo(() => mainEnd)))
    vi.stubGlobal('window', { noir })
    setActivePinia((pinia = createPinia()))
    const state = valueOf(await noir.ask('app:state'))
    useSettings().adopt(state)
    useCase().follow(state.case)
    useLan().follow(state.lan)
    return state
  }

  onTestFinished(async () => {
    if (pinia) disposePinia(pinia)
    session.close()
    await presence.lan.close()
    vi.unstubAllGlobals()
  })
  return { root, session, presence, sent, copied, loadPage }
}
