<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { BookPage } from '#shared/contract/books'
import type { Season } from '#shared/season'
import { matches } from '#shared/words'
import { useSaga } from '../../stores/saga'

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
    <table class="table" aria-label="Who had it when">
      <thead>
        <tr>
          <th>When</th>
          <th>What</th>
          <th>Who</th>
          <th v-if="page.copies.length > 1">Which</th>
          <th>Entry</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ entry, season, book, what, people, text } in rows" :key="`${entry} ${book}`">
          <td class="nowrap muted">{{ saga.label(season) }}</td>
          <td>{{ what }}</td>
          <td>
            <p v-for="{ id, name } in people" :key="id">
              <button
                class="link"
                :title="`The sheet as it stood in ${saga.label(season)}`"
                @click="visit(id, season)"
              >
                {{ name }}
              </button>
            </p>
          </td>
          <td v-if="page.copies.length > 1" class="nowrap">
            {{ page.copies.find(({ id }) => id === book)?.label }}
          </td>
          <td>
            <RouterLink class="row-link entry" :to="{ query: { entry } }">{{ text }}</RouterLink>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="search && !rows.length" class="muted">Nothing matches. Clear the search to see it all.</p>
  </section>
</template>

<style scoped>
.entry {
  font-weight: 400;
}
</style>
