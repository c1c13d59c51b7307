<!-- The treasury's entries, the newest first. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { AccountsView } from '#shared/contract/covenant'
import { plain, signed } from '#shared/words'
import SeasonLink from './SeasonLink.vue'

const AT_FIRST = 8

defineProps<{ ledger: AccountsView['ledger'] }>()
const whole = ref(false)
</script>

<template>
  <section class="card" aria-label="The treasury’s entries">
    <header class="row spread">
      <h2>The treasury</h2>
      <button v-if="ledger.length > AT_FIRST" class="link" @click="whole = !whole">
        {{ whole ? 'Show the latest' : `Show all ${ledger.length}` }}
      </button>
    </header>
    <table class="table">
      <thead>
        <tr>
          <th>When</th>
          <th>What</th>
          <th class="number">Pounds</th>
          <th class="number">Balance</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ id, season, summary, pounds, balance } in ledger.slice(whole ? 0 : -AT_FIRST).toReversed()"
          :key="id"
        >
          <td><SeasonLink :entry="id" :season /></td>
          <td class="what">{{ summary }}</td>
          <td class="number">{{ signed(pounds) }}</td>
          <td class="number" :class="{ bad: balance < 0 }">{{ plain(balance) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.what {
  overflow-wrap: anywhere;
}
</style>
