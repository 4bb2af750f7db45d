<script setup lang="ts">
import type { CommandName, CommandTable } from '@shared/words/commands'
import { computed } from 'vue'
import { keyName } from './key-names'

const { command, table = undefined } = defineProps<{
  command: CommandName
  /** For a command of another screen than this. */
  table?: CommandTable
}>()
const name = computed(() => keyName(command, table))
</script>

<template>
  <kbd v-if="name" aria-hidden="true" class="play-key" :class="{ sign: /^\P{L}$/u.test(name) }">{{
    name
  }}</kbd>
</template>
