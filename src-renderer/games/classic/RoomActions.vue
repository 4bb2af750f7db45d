<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { MARKS, type Mark } from '@shared/cave/marks'
import { MARK_NAMES } from '@shared/words/facts'
import SignIcon from '../../scene/overlay/SignIcon.vue'
import type { TouchControls } from './touch-controls'

defineProps<{ room: Room; marked: Mark | undefined; walkable: boolean; touch: TouchControls }>()
defineEmits<{ walk: [] }>()
</script>

<template>
  <button
    v-for="mark in MARKS"
    :key="mark"
    class="btn icon-button"
    :aria-label="`Mark ${room} as ${MARK_NAMES[mark]}`"
    :aria-pressed="mark === marked"
    @click="touch.mark(room, mark === marked ? null : mark)"
  >
    <SignIcon :icon="mark" aria-hidden="true" />
  </button>
  <button class="btn" :disabled="!touch.pathTo(room)" @click="touch.aimAlong(touch.pathTo(room)!)">Aim</button>
  <button class="btn primary" :disabled="!walkable" @click="$emit('walk')">Walk to {{ room }}</button>
</template>
