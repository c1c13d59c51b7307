<script setup lang="ts">
import { counted } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import LineageTree from './LineageTree.vue'

const saga = useSaga()
const { data, error } = useQuery('apprentices.list', () => ({ at: saga.season }))
</script>

<template>
  <PageHeader title="Apprentices" caption="From the opening of the Arts to the Gauntlet">
    <RouterLink class="button primary" to="/apprentices/new">Take an apprentice</RouterLink>
  </PageHeader>
  <ErrorNotice :error />
  <template v-if="data">
    <section v-if="data.apprentices.length" class="card flush">
      <table class="table" aria-label="Apprentices">
        <thead>
          <tr>
            <th>Apprentice</th>
            <th class="number">Age</th>
            <th>Master</th>
            <th>Year</th>
            <th class="number">Xp gained</th>
            <th class="number">Spell levels</th>
            <th>Teaching</th>
            <th>Gauntlet</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="one in data.apprentices" :key="one.id">
            <th scope="row">
              <RouterLink class="row-link" :to="`/apprentices/${one.id}`">{{ one.name }}</RouterLink>
            </th>
            <td class="number">{{ one.age }}</td>
            <td>{{ one.master ?? 'None' }}</td>
            <td>{{ one.year }} of {{ one.years }}</td>
            <td class="number">{{ one.xp }}</td>
            <td class="number">{{ one.spellLevels }}</td>
            <td :class="{ warn: one.owed }">
              {{ one.owed ? `${counted(one.owed, 'season')} owed` : 'Up to date' }}
            </td>
            <td>{{ saga.label(one.gauntlet) }}</td>
          </tr>
        </tbody>
      </table>
    </section>
    <EmptyState
      v-else-if="!data.coming.length"
      :title="`No apprentice in ${saga.label(saga.season)}`"
      text="“Take an apprentice” finds or makes a child, opens the Arts, and works out fifteen years from your teachers and library."
    />
    <p v-for="{ id, name, from } in data.coming" :key="id" class="card">
      {{ name }}’s apprenticeship is planned to begin in
      <RouterLink :to="`/apprentices/${id}`" @click="saga.goTo(from)">{{ saga.label(from) }}</RouterLink>.
    </p>
    <section v-if="data.lineages.length" class="card">
      <h2>Lineages</h2>
      <LineageTree :branches="data.lineages" />
    </section>
  </template>
</template>
