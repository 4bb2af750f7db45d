<script setup lang="ts">
import { runCommand } from '../../shell/commands'
import { face } from '../../shell/face'
import PhoneTools from '../../match/PhoneTools.vue'
import CitySky from '../../scene/weather/CitySky.vue'
import ScreenPage from '../../shell/ScreenPage.vue'
import { useLan } from '../../match/store'

defineProps<{ title: string }>()
const lan = useLan()
</script>

<template>
  <div class="town-page">
    <CitySky class="sky" palette="noir" aria-hidden="true" />
    <ScreenPage :title>
      <template #actions>
        <PhoneTools v-if="face.phone" />
        <button v-else-if="lan.match" class="btn small" @click="runCommand('instructions')">
          How to play
        </button>
        <slot name="actions" />
      </template>
      <slot />
    </ScreenPage>
  </div>
</template>

<style scoped>
.town-page {
  position: relative;
  height: 100%;
  isolation: isolate;
}

.sky {
  position: absolute;
  z-index: -1;
  width: 100%;
  height: 100%;
  mask: linear-gradient(transparent 28%, #000 80%);
}
</style>
