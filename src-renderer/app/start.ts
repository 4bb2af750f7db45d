import { watchEffect } from 'vue'
import { sound } from '../audio/sound'
import { CASE_PAGES } from '../games'
import { addCommands, onCommand, runCommand } from '../shell/commands'
import { addEntrance } from '../shell/entrances'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import { useSettings } from '../bridge/settings'

/** What belongs to no one way of playing, in the window. */
export function startFrame(): void {
  const navigation = useNavigation()
  onCommand('title', () => navigation.go('title'))
  for (const dialog of ['settings', 'instructions', 'about'] as const) {
    onCommand(dialog, () => navigation.open(dialog))
  }
  for (const { entrances } of CASE_PAGES) addCommands(entrances)
  if (face.lan)
    addEntrance({
      rank: 5,
      name: 'Play together',
      icon: 'people',
      note: () => 'With friends, their phones, or bots.',
      enter: () => runCommand('tables'),
    })
  startSound()
}

/** The sound, which a guest has too. */
export function startSound(): void {
  const settings = useSettings()
  onCommand('toggle-mute', () => settings.change({ muted: !settings.values.muted }))

  watchEffect(() => {
    const { volume, muted, music } = settings.values
    sound.configure({ volume, muted, music })
  })
}
