<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import type { Aim } from '../../../play/aim'
import RoomBar from '../../../play/RoomBar.vue'
import AimLine from '../AimLine.vue'
import type { Board } from '../board'

defineProps<{ board: Board; aim: Aim; path: readonly Room[] }>()
</script>

<!-- Fire lies away from where Aim was, and Holster away from where Walk will be. -->
<template>
  <RoomBar :room="path.at(-1) ?? board.view.room" walk="barred" :can-aim="false">
    <AimLine :board :path />
    <button class="btn danger" :disabled="path.length === 0" @click="aim.fire">
      Fire{{ path.length > 0 ? ` into ${path.at(-1)}` : '' }}
    </button>
    <template #aim><button class="btn" @click="aim.toggle">Holster</button></template>
    <template #walk>
      <button class="btn" :disabled="path.length === 0" @click="aim.takeBack">Take back</button>
    </template>
  </RoomBar>
</template>
