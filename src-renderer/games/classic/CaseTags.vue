<script setup lang="ts">
import type { CaseSheet } from '@shared/games/classic/sheet'

defineProps<{ sheet: CaseSheet }>()
</script>

<template>
  <span v-if="sheet.view.fair" class="tag" title="This case can be solved without a gamble">Fair</span>
  <span v-if="sheet.assisted" class="tag" title="Help was taken, so this case is counted apart"
    >Assisted</span
  >
  <span v-else-if="sheet.repeat" class="tag" title="Only a first attempt counts">Repeat</span>
</template>
