import { useSettings } from '../bridge/settings'

export type Lesson = readonly [heading: string, text: string]

/** Whether the player still wants the lessons on one subject. It is stored by that name. */
export function useLessons(subject: string) {
  const settings = useSettings()
  const wanted = () => !settings.values.taught.includes(subject)
  const stop = () => wanted() && settings.change({ taught: [...settings.values.taught, subject] })
  return { wanted, stop }
}
