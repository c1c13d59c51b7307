<script setup lang="ts">
import { computed } from 'vue'
import { firstSeasonOf, lastSeasonOf } from '#shared/season'
import type { Pass } from '../../parts/year-end/pass'
import YearRows from '../../parts/year-end/YearRows.vue'
import { useQuery } from '../../query'
import EntryList from '../../ui/EntryList.vue'

const { pass } = defineProps<{ pass: Pass }>()
const items = computed(() => pass.preview.items)
const { data: gathered } = useQuery('journal.list', () => ({
  from: firstSeasonOf(pass.draft.year),
  at: lastSeasonOf(pass.draft.year),
  kinds: ['harvest'],
}))
</script>

<template>
  <YearRows :pass :items kind="harvest" title="Vis harvest" subject="Source" sum="gathered">
    No source has anything more to yield this year. Sources are kept under
    <RouterLink to="/vis/sources">Vis</RouterLink>.
  </YearRows>
  <section v-if="gathered?.length" class="card">
    <h2>Gathered earlier this year</h2>
    <EntryList :entries="gathered" />
  </section>
  <YearRows :pass :items kind="visUpkeep" title="Standing costs" subject="What for" sum="spent" />
  <YearRows :pass :items kind="visWages" title="Wages and service pay" subject="Owed to" sum="newly owed" />
</template>
