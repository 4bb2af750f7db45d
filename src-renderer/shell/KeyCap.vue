<script setup lang="ts">
import type { CommandName } from '@shared/words/commands'
import { keyName } from './key-names'

defineProps<{ command: CommandName }>()
</script>

<template>
  <kbd aria-hidden="true" :class="{ sign: keyName(command).length === 1 }">{{ keyName(command) }}</kbd>
</template>
