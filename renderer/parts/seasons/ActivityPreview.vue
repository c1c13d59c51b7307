<!-- What an activity comes to for each person in it, term by term. -->
<script setup lang="ts">
import type { Explanation } from '#shared/entry'
import TotalTerms from '../../ui/TotalTerms.vue'
import WarningList from '../../ui/WarningList.vue'

defineProps<{ account: Explanation; nameOf: (who: string | null) => string }>()
</script>

<template>
  <p v-if="account.seasonsLeft">
    <b>{{ account.seasonsLeft + 1 }} seasons</b> at this pace, counting this one.
  </p>
  <WarningList
    :warnings="account.warnings.filter(({ who }) => !account.lines.some((line) => line.who === who))"
  />
  <div v-for="line in account.lines" :key="line.who ?? ''" class="stack tight">
    <h3>{{ nameOf(line.who) }}</h3>
    <p>
      {{ line.title }}<br />
      <b>{{ line.details.join(' · ') }}</b>
    </p>
    <WarningList :warnings="account.warnings.filter(({ who }) => who === line.who)" :within="line.title" />
    <TotalTerms v-for="(total, place) in line.totals" :key="place" class="small" :total />
  </div>
</template>

<style scoped>
.table :deep(:is(th, td)) {
  padding: 3px 0;
}
</style>
