<script setup lang="ts">
import type { Room } from '@shared/cave/cave'
import { percent } from '@shared/words/percent'
import { computedAsync } from '@vueuse/core'
import { ask } from '../../bridge/bridge'

const { path } = defineProps<{ path: readonly Room[] }>()

const reply = computedAsync(() => ask('case:shot-chances', [...path]))
</script>

<template>
  <span v-if="reply?.ok" class="chances">
    Hits {{ percent(reply.value.hit) }},
    <span :class="{ trouble: reply.value.self > 0 }">comes back {{ percent(reply.value.self) }}</span>
  </span>
</template>

<style scoped>
.chances {
  font-weight: 700;
}
</style>
