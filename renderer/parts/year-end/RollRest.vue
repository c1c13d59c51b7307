<!-- Asks the app to roll whichever of these items' dice the table has not thrown. -->
<script setup lang="ts">
import { computed } from 'vue'
import { awaited } from '#shared/unthrown'
import type { YearEndItem } from '#shared/views/year-end'
import { faultyDie } from '../../commands'
import type { Counting } from './pass'

const { items } = defineProps<{ pass: Counting; items: readonly YearEndItem[] }>()
const waiting = computed(() => items.filter(({ skipped, account }) => !skipped && awaited(account)))
</script>

<template>
  <button v-if="waiting.length" type="button" class="button" @click="faultyDie() || pass.roll(waiting)">
    Roll the rest
  </button>
  <slot v-else />
</template>
