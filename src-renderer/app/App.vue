<script setup lang="ts">
import { useTemplateRef, type Component } from 'vue'
import DialogStack from './DialogStack.vue'
import NoticeTray from './NoticeTray.vue'
import { face } from '../shell/face'
import { usePageInput } from '../shell/page-input'
import { useRail } from '../shell/rail'
import SideRail from './SideRail.vue'
import { DIALOGS, SCREENS } from './registry'
import { useNavigation } from '../shell/navigation'
import { useSettings } from '../bridge/settings'
import DealingNote from '../solo/DealingNote.vue'

defineProps<{ roster?: Component }>()

const navigation = useNavigation()
const rail = useRail()
const settings = useSettings()
usePageInput(useTemplateRef('main'))
</script>

<template>
  <div
    class="frame"
    :class="{
      'in-colour': navigation.colour,
      'rail-folded': rail.folded,
      still: settings.reducedMotion,
      'at-title': navigation.screen.name === 'title',
    }"
    :data-screen="navigation.screen.name"
  >
    <main ref="main" tabindex="-1">
      <component :is="SCREENS[navigation.screen.name]" v-bind="navigation.screen.props" />
    </main>
    <SideRail v-if="!face.phone" class="rail">
      <component :is="roster" v-if="roster" />
    </SideRail>
    <DialogStack :components="DIALOGS"><NoticeTray /><DealingNote /></DialogStack>
  </div>
</template>

<style scoped>
.frame {
  --rail: clamp(11.5rem, 17vw, 16rem);
  position: relative;
  display: grid;
  grid-template: 'rail main' minmax(0, 1fr) / var(--rail) minmax(0, 1fr);
  height: 100%;
  isolation: isolate;
}

.rail-folded {
  --rail: 2.9rem;
}

.frame.at-title {
  grid-template: 'main rail' minmax(0, 1fr) / minmax(0, 1fr) var(--rail);
}

main {
  position: relative;
  grid-area: main;
}

.rail {
  grid-area: rail;
}

/* Zoomed in, the page scrolls, with the rail beneath. */
@media (width < 54rem), (height < 32rem) {
  .frame,
  .frame.at-title {
    grid-template: 'main' 1fr 'rail' auto / minmax(0, 1fr);
    height: auto;
    min-height: 100%;
  }
}

.phone .frame,
.phone .frame.at-title {
  /* Below the header, which holds a case's warnings. */
  --notices-top: 46px;
  grid-template: 'main' minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  padding: var(--safe-area);
}
</style>
