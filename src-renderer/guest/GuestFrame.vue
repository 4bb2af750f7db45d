<script setup lang="ts">
import { useTemplateRef, type Component } from 'vue'
import { runCommand } from '../shell/commands'
import { DIALOGS as ALL_DIALOGS } from '../app/registry'
import DialogStack from '../app/DialogStack.vue'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import NoticeTray from '../app/NoticeTray.vue'
import { usePageInput } from '../shell/page-input'
import type { Screens } from '../shell/places'
import SoundButton from '../shell/SoundButton.vue'
import LanScreen from '../app/lobby/LanScreen.vue'
import RosterPanel from '../match/RosterPanel.vue'
import MatchInstructions from '../app/lobby/MatchInstructions.vue'
import MatchReplayScreen from '../app/lobby/MatchReplayScreen.vue'
import IconButton from '../ui/IconButton.vue'

// Nothing here is loaded on demand, since the Wi-Fi may be down at the moment of asking.
const SCREENS: Partial<Record<keyof Screens, Component>> = {
  lan: LanScreen,
  'match-replay': MatchReplayScreen,
}
const DIALOGS = { ...ALL_DIALOGS, 'match-instructions': MatchInstructions }

const navigation = useNavigation()
usePageInput(useTemplateRef('main'))
</script>

<template>
  <div class="frame" :class="{ 'in-colour': navigation.colour }" :data-screen="navigation.screen.name">
    <aside v-if="!face.phone" aria-label="Precinct">
      <p class="logo title">Wumpus <span>Noir</span></p>
      <RosterPanel />
      <div class="switches">
        <IconButton
          v-if="navigation.screen.name === 'lan'"
          icon="help"
          label="Instructions"
          @click="runCommand('instructions')"
        />
        <SoundButton />
      </div>
    </aside>
    <main ref="main" tabindex="-1">
      <component :is="SCREENS[navigation.screen.name]" v-bind="navigation.screen.props" />
    </main>
    <DialogStack :components="DIALOGS"><NoticeTray /></DialogStack>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  display: flex;
  height: 100%;
  isolation: isolate;
}

aside {
  display: grid;
  flex: none;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--gap);
  width: clamp(11.5rem, 17vw, 16rem);
  padding: var(--gap);
}

.logo {
  padding: 0.35rem 0 0.6rem;
  border-bottom: 3px double var(--line);
  font-size: clamp(1.25rem, 1.8vw, 1.6rem);
  line-height: 1;
}

.logo span {
  color: var(--lamp);
}

.switches {
  display: flex;
  grid-row: 3;
}

main {
  position: relative;
  flex: 1;
  min-width: 0;
}
</style>
