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
  <kbd aria-hidden="true" :class="{ sign: /^\P{L}$/u.test(name), 'play-key': command !== 'fire' }">{{
    name
  }}</kbd>
</template>
