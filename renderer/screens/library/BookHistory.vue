<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { BookPage } from '#shared/contract/books'
import type { Season } from '#shared/season'
import { matches } from '#shared/words'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'

const { page } = defineProps<{ page: BookPage }>()
const saga = useSaga()
const router = useRouter()
const search = ref('')
const rows = computed(() =>
  page.history
    .filter(({ season, what, people, text }) =>
      matches([saga.label(season), what, text, ...people.map(({ name }) => name)].join(' '), search.value),
    )
    .reverse(),
)

/** The page is left first, since this copy may not have existed then. */
const visit = async (who: string, season: Season): Promise<void> => {
  await router.push(`/characters/${who}`)
  saga.goTo(season)
}
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>Who had it when</h2>
      <input v-model="search" type="search" aria-label="Search its history" placeholder="A year or a name" />
    </header>
    <DataTable
      label="Who had it when"
      unfiltered
      :rows
      :row-key="(row) => `${row.entry} ${row.book}`"
      :columns="[
        {
          label: 'When',
          value: (row) => row.season,
          text: (row) => saga.label(row.season),
          class: 'nowrap muted',
        },
        { label: 'What', value: (row) => row.what },
        { label: 'Who', id: 'who', value: (row) => row.people[0]?.name },
        page.copies.length > 1 && {
          label: 'Which',
          value: (row) => page.copies.find(({ id }) => id === row.book)?.label,
          class: 'nowrap',
        },
        { label: 'Entry', id: 'entry', value: (row) => row.text },
      ]"
    >
      <template #who="{ row: { people, season } }"
        ><p v-for="{ id, name } in people" :key="id">
          <button
            class="link"
            :title="`The sheet as it stood in ${saga.label(season)}`"
            @click="visit(id, season)"
          >
            {{ name }}
          </button>
        </p></template
      >
      <template #entry="{ row: { entry, text } }"
        ><RouterLink class="row-link entry" :to="{ query: { entry } }">{{ text }}</RouterLink></template
      ></DataTable
    >
    <p v-if="search && !rows.length" class="muted">Nothing matches. Clear the search to see it all.</p>
  </section>
</template>

<style scoped>
.entry {
  font-weight: 400;
}
</style>
