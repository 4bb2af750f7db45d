<script setup lang="ts">
import type { TableSummary } from '@shared/lan/lan-view'
import { MOST_SEATS } from '@shared/lan/terms'
import { computed } from 'vue'
import { useLan } from './store'
import { face } from '../shell/face'

const { table } = defineProps<{ table: TableSummary }>()

const lan = useLan()
const seatFree = computed(() => table.seated < MOST_SEATS && ['seating', 'over'].includes(table.phase))
const verb = computed(() => (seatFree.value ? 'Join' : 'Watch'))
</script>

<template>
  <button
    class="btn small"
    :aria-label="`${verb} the table of ${table.opener}`"
    @click="
      lan.enter(
        seatFree ? { do: 'sit', table: table.id, balance: face.guest } : { do: 'watch', table: table.id },
      )
    "
  >
    {{ verb }}
  </button>
</template>
