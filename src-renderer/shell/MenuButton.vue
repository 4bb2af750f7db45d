<script setup lang="ts">
import IconButton from '../ui/IconButton.vue'
import { face } from './face'
import { useNavigation } from './navigation'

const navigation = useNavigation()
</script>

<template>
  <IconButton
    v-if="face.phone && !face.guest"
    icon="menu"
    label="Menu"
    aria-haspopup="dialog"
    @click="navigation.open('menu')"
  />
</template>
