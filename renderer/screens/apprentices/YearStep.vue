<script setup lang="ts">
import { computed } from 'vue'
import WarningList from '../../ui/WarningList.vue'
import CountBox from '../../parts/year-end/CountBox.vue'
import type { Pass } from '../../parts/year-end/pass'
import { YEAR_KINDS } from './year-kinds'

const { pass } = defineProps<{ pass: Pass }>()
const items = computed(() => pass.preview.items.filter(({ kind }) => YEAR_KINDS.includes(kind)))
</script>

<template>
  <section class="card">
    <h2>Apprentices and children</h2>
    <table class="table">
      <thead>
        <tr>
          <th>Who</th>
          <th>What happens</th>
          <th class="number">Counts</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="item in items" :key="item.key" :class="{ muted: item.skipped }">
          <th scope="row">{{ item.name }}</th>
          <td>
            {{ item.account.news.join(' ') }}
            <WarningList :warnings="item.account.warnings" />
            <p v-if="item.kind === 'untaught'" class="muted small">
              There is still time to <RouterLink to="/seasons">plan a lesson</RouterLink> in an open season.
            </p>
            <p v-else-if="item.kind === 'gauntlet'" class="muted small">
              Give a name and a sigil, or roll for it, on
              <RouterLink :to="`/apprentices/${item.people[0]}`">the apprentice’s page</RouterLink>, now or
              later.
            </p>
          </td>
          <td class="number"><CountBox :pass :item /></td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
