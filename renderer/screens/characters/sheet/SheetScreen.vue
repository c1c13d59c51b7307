<script setup lang="ts">
import { computed, ref } from 'vue'
import { folded } from '#shared/words'
import EmptyState from '../../../ui/EmptyState.vue'
import PageHeader from '../../../ui/PageHeader.vue'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import ExportDialog from '../ExportDialog.vue'
import { actionsFor, tabsFor } from '../sheet-parts'
import { captionOf, fullName } from '../../../parts/sheet/heading'

const { id, tab } = defineProps<{ id: string; tab?: string }>()
const saga = useSaga()
const { data: sheet, error } = useQuery('people.sheet', () => ({ id, at: saga.season }))
const tabs = computed(() => (sheet.value ? tabsFor(sheet.value) : []))
const shown = computed(() => tabs.value.find(({ label }) => folded(label) === tab) ?? tabs.value[0])
const exporting = ref(false)
</script>

<template>
  <template v-if="sheet">
    <PageHeader :title="fullName(sheet)" :caption="captionOf(sheet)">
      <component :is="action.component" v-for="action in actionsFor(sheet)" :key="action.order" :sheet />
      <RouterLink class="button" :to="`/characters/${id}/edit`">Edit</RouterLink>
      <button class="button primary" @click="exporting = true">Export PDF</button>
    </PageHeader>
    <p v-if="sheet.facts.died" class="notice">
      Died in {{ saga.label(sheet.facts.died) }}{{ sheet.facts.fate ? `: ${sheet.facts.fate}` : '' }}.
    </p>
    <nav class="tabs" aria-label="Parts of the sheet">
      <RouterLink
        v-for="one in tabs"
        :key="one.label"
        :to="`/characters/${id}/${folded(one.label)}`"
        :aria-current="one === shown ? 'page' : undefined"
        replace
      >
        {{ one.label }}
      </RouterLink>
    </nav>
    <component :is="shown?.component" :key="sheet.id" :sheet />
    <ExportDialog
      v-if="exporting"
      :title="`Export ${sheet.name}’s sheet`"
      :people="[id]"
      @close="exporting = false"
    />
  </template>
  <template v-else-if="error">
    <PageHeader title="Characters" />
    <EmptyState :title="`No sheet for ${saga.label(saga.season)}`" :text="error">
      <button v-if="saga.tense !== 'now'" class="button" @click="saga.goTo(saga.current)">
        Go to {{ saga.label(saga.current) }}
      </button>
      <RouterLink class="button" to="/characters">See who is here</RouterLink>
    </EmptyState>
  </template>
</template>
