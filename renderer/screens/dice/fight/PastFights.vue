<script setup lang="ts">
import { run } from '../../../commands'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'

const saga = useSaga()
const { data: entries } = useQuery('journal.list', () => ({ at: saga.season, kinds: ['fight'], last: 10 }))
</script>

<template>
  <section v-if="entries?.length" class="card stack tight">
    <h2>Earlier fights</h2>
    <details v-for="{ id, season, account } in entries.toReversed()" :key="id">
      <summary>
        {{ account.summary }} <span class="muted">{{ saga.label(season) }}</span>
      </summary>
      <div
        v-for="{ title, details } in account.lines.filter(({ who }) => !who)"
        :key="title"
        class="stack tight"
      >
        <h3>{{ title }}</h3>
        <p v-for="(detail, place) in details" :key="place">{{ detail }}</p>
        <p><button class="button small" @click="run('fights.reopen', { id })">Take it up again</button></p>
      </div>
    </details>
  </section>
</template>

<style scoped>
details > div {
  margin: 8px 0 8px 16px;
}
</style>
