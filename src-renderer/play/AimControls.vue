<script setup lang="ts">
import type { Aim } from './aim'
import { shortcutsOf } from '../shell/key-names'
import KeyCap from '../shell/KeyCap.vue'
import NoirIcon from '../ui/NoirIcon.vue'

defineProps<{ aim: Aim; disabled?: boolean }>()
</script>

<template>
  <button class="btn" :disabled :aria-keyshortcuts="shortcutsOf('draw')" @click="aim.toggle">
    <NoirIcon name="sight" />{{ aim.drawn ? 'Holster' : 'Draw' }}<KeyCap command="draw" />
  </button>
  <template v-if="aim.view">
    <button class="btn" :disabled="aim.view.path.length === 0" @click="aim.takeBack">Take back</button>
    <button class="btn danger fire" :disabled="aim.view.path.length === 0" @click="aim.fire">
      Fire<KeyCap command="fire" />
    </button>
  </template>
</template>

<style scoped>
.fire {
  flex: 1;
}
</style>
