<script setup lang="ts">
import type { CommandName, CommandRow } from '@shared/words/commands'
import { computed } from 'vue'
import { keyName } from './key-names'

const { command, row = undefined } = defineProps<{
  command: CommandName
  /** For a command of another screen than this. */
  row?: CommandRow
}>()
const name = computed(() => keyName(command, row))
</script>

<template>
  <kbd aria-hidden="true" class="play-key" :class="{ sign: /^\P{L}$/u.test(name) }">{{ name }}</kbd>
</template>
