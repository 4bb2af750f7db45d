import { watchEffect } from 'vue'
import { sound } from '../audio/sound'
import { onCommand, runCommand } from '../shell/commands'
import { addEntrance } from '../shell/entrances'
import { useNavigation } from '../shell/navigation'
import { useSettings } from '../bridge/settings'

/** What belongs to no one way of playing, in the window. */
export function startFrame(): void {
  const navigation = useNavigation()
  onCommand('title', () => navigation.go('title'))
  for (const dialog of ['settings', 'instructions', 'about'] as const) {
    onCommand(dialog, () => navigation.open(dialog))
  }
  addEntrance({ rank: 2, name: 'Today’s case', icon: 'calendar', note: () => 'Inspector. The same for everybody.', tag: () => '3 days running', enter: () => runCommand('daily-cold-case'), aside: { icon: 'calendar', label: 'Past days', enter() {} } })
  addEntrance({ rank: 3, name: 'Classic case', icon: 'dodecahedron', note: () => 'Hunt him by ear, in 3D, with five rounds.', enter: () => runCommand('quick-case') })
  addEntrance({ rank: 4, name: 'Cold case', icon: 'glass', note: () => 'Pure deduction. One round, and no luck.', enter: () => runCommand('new-case') })
  addEntrance({
    rank: 5,
    name: 'Play together',
    icon: 'people',
    note: () => 'With friends, their phones, or bots.',
    enter: () => runCommand('tables'),
  })
  startSwitches()
}

/** The map's form and the sound, which a guest has too. */
export function startSwitches(): void {
  const settings = useSettings()
  onCommand('toggle-map', () => settings.change({ flatMap: !settings.values.flatMap }))
  onCommand('toggle-mute', () => settings.change({ muted: !settings.values.muted }))

  watchEffect(() => {
    const { volume, muted, music } = settings.values
    sound.configure({ volume, muted, music })
  })
}
