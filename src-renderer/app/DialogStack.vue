<script setup lang="ts">
import { computed, shallowReactive, type Component } from 'vue'
import { useNavigation } from '../shell/navigation'
import type { Dialogs } from '../shell/places'

defineProps<{ components: Partial<Record<keyof Dialogs, Component>> }>()

const navigation = useNavigation()
const elements = shallowReactive<(HTMLElement | null)[]>([])
const top = computed(() => elements.findLast(Boolean))
</script>

<!-- All else is inert under a dialog, so the slot's notices move into the top one. -->
<template>
  <component
    :is="components[name]"
    v-for="({ name, props }, depth) in navigation.dialogs"
    :key="name"
    v-bind="props"
    @shown="elements[depth] = $event"
    @dismiss="navigation.close"
  />
  <Teleport v-if="top" :to="top"><slot /></Teleport>
  <slot v-else />
</template>
