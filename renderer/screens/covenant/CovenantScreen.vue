<script setup lang="ts">
import { computed } from 'vue'
import { folded } from '#shared/words'
import PageHeader from '../../ui/PageHeader.vue'
import { useSaga } from '../../stores/saga'
import { slugOf, TABS } from './tabs'

const { tab = '' } = defineProps<{ tab?: string }>()
const saga = useSaga()
const shown = computed(() => TABS.find(({ label }) => folded(label) === folded(tab)) ?? TABS[0])
</script>

<template>
  <PageHeader title="Covenant" :caption="`As it stands in ${saga.label(saga.season)}`" />
  <nav class="tabs" aria-label="Parts of the covenant">
    <RouterLink
      v-for="one in TABS"
      :key="one.label"
      :to="`/covenant/${slugOf(one)}`"
      :aria-current="one === shown ? 'page' : undefined"
      replace
    >
      {{ one.label }}
    </RouterLink>
  </nav>
  <component :is="shown?.component" />
</template>
