<!-- The year as it is read aloud. -->
<script setup lang="ts">
import { seasonName } from '#shared/season'
import type { YearReport } from '#shared/views/year-end'
import MarkdownText from '../../ui/MarkdownText.vue'
import { useSaga } from '../../stores/saga'
import GainsTable from './GainsTable.vue'

defineProps<{ report: YearReport }>()
const saga = useSaga()
</script>

<template>
  <article class="card page">
    <h2 class="title">{{ saga.status?.name }} in the year {{ report.year }}</h2>
    <section v-for="({ season, title, story }, place) in report.stories" :key="place">
      <h3>
        {{ title }} <span class="muted season">{{ seasonName(season, saga.opens) }}</span>
      </h3>
      <MarkdownText v-if="story" :text="story" />
    </section>
    <section v-for="{ title, sentences } in report.sections" :key="title">
      <h3>{{ title }}</h3>
      <p class="prose">{{ sentences.join(' ') }}</p>
    </section>
    <section v-if="report.people.length" class="no-print">
      <h3>What was learned</h3>
      <GainsTable :people="report.people" />
    </section>
    <p v-if="!report.stories.length && !report.sections.length && !report.people.length" class="prose">
      Nothing is recorded of this year.
    </p>
  </article>
</template>

<style scoped>
.page {
  padding: 28px max(24px, (100% - 660px) / 2) 36px;
}
.page > .title:first-child {
  margin-bottom: 18px;
  padding-bottom: 12px;
  border-bottom: 1px solid var(--line-strong);
  font-size: 27px;
  text-align: center;
}
section + section {
  margin-top: 20px;
}
h3 {
  margin-bottom: 4px;
  color: var(--accent);
  font-size: 21px;
}
.season {
  margin-left: 6px;
  font-size: 16px;
}
.page .prose {
  max-width: none;
  font-size: 19px;
}
</style>
