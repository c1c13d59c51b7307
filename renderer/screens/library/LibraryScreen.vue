<script setup lang="ts">
import { computed, ref } from 'vue'
import EventDialog from '../../ui/form/EventDialog.vue'
import PageHeader from '../../ui/PageHeader.vue'
import TransactionDialog from '../../parts/vis/TransactionDialog.vue'
import CatalogueTab from './CatalogueTab.vue'
import CoverTab from './CoverTab.vue'
import ReaderTab from './ReaderTab.vue'

const TABS = [
  { id: '', label: 'Catalogue', component: CatalogueTab },
  { id: 'readers', label: 'For a reader', component: ReaderTab },
  { id: 'cover', label: 'Cover of the Arts', component: CoverTab },
]

const { tab } = defineProps<{ tab?: string }>()
const shown = computed(() => TABS.find(({ id }) => id === tab) ?? TABS[0])
const adding = ref(false)
const trading = ref(false)
</script>

<template>
  <PageHeader
    title="Library"
    caption="Open a book for its readers and loans, or type over a figure to change it."
  >
    <RouterLink class="button" to="/handouts/library">Export</RouterLink>
    <button class="button" @click="trading = true">Trade books</button>
    <button class="button primary" @click="adding = true">Add a book</button>
  </PageHeader>
  <nav class="tabs" aria-label="Parts of the library">
    <RouterLink
      v-for="one in TABS"
      :key="one.id"
      :to="`/library/${one.id}`"
      :aria-current="one === shown ? 'page' : 'false'"
    >
      {{ one.label }}
    </RouterLink>
  </nav>
  <component :is="shown?.component" />

  <EventDialog
    v-if="adding"
    title="Add a book"
    action="Add"
    :event="{ kind: 'book' }"
    @close="adding = false"
  />
  <TransactionDialog v-if="trading" :event="{ kind: 'bookTrade' }" @close="trading = false" />
</template>
