<script setup lang="ts">
import { computed, provide, ref } from 'vue'
import { folded } from '#shared/words'
import RollPanel from '../../../parts/dice/RollPanel.vue'
import { SHEET_TABS } from '../../../screen'
import { ROLL_PANEL } from '../../../ui/rolling'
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
const parts = computed(() => (sheet.value ? tabsFor(sheet.value) : []))
const tabs = computed(() => SHEET_TABS.filter((name) => parts.value.some((part) => part.tab === name)))
/** An address names a tab, or one of its parts. */
const shown = computed(
  () =>
    parts.value.find(({ label }) => folded(label) === tab) ??
    parts.value.find((part) => folded(part.tab) === tab) ??
    parts.value[0],
)
const siblings = computed(() => parts.value.filter((part) => part.tab === shown.value?.tab))
/** Notes and Secrets are short enough to be seen together. */
const together = computed(() => shown.value?.tab === 'Notes')
provide(ROLL_PANEL, RollPanel)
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
        v-for="name in tabs"
        :key="name"
        :to="`/characters/${id}${name === tabs[0] ? '' : `/${folded(name)}`}`"
        :aria-current="name === shown?.tab ? 'page' : undefined"
        replace
      >
        {{ name }}
      </RouterLink>
    </nav>
    <nav v-if="siblings.length > 1 && !together" class="chips" :aria-label="shown?.tab">
      <RouterLink
        v-for="part in siblings"
        :key="part.label"
        class="button small"
        :to="`/characters/${id}/${folded(part.label)}`"
        :aria-current="part === shown ? 'page' : undefined"
        replace
      >
        {{ part.label }}
      </RouterLink>
    </nav>
    <component
      :is="part.component"
      v-for="part in siblings.filter((one) => together || one === shown)"
      :key="`${sheet.id} ${part.label}`"
      :sheet
    />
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
