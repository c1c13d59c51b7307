<script setup lang="ts">
import { rendered } from '../markdown'
import { useSaga } from '../stores/saga'
import EmptyState from '../ui/EmptyState.vue'
import { useTurn } from './turn'

const saga = useSaga()
const turn = useTurn()
</script>

<template>
  <section v-for="{ season, own, heard } in turn.facts.news" :key="season" class="card stack tight">
    <h2>{{ saga.label(season) }}</h2>
    <p v-for="({ who, title, details }, place) in own" :key="place" class="own">
      <b>{{ turn.nameOf(who) }}:</b> {{ title }} <span class="muted">{{ ['', ...details].join(' · ') }}</span>
    </p>
    <template v-for="({ title, text }, place) in heard" :key="place">
      <h3 v-if="title">{{ title }}</h3>
      <div class="prose" v-html="rendered(text)" />
    </template>
  </section>
  <EmptyState
    v-if="!turn.facts.news.length"
    title="No news"
    text="Nothing has happened since your last turn. Plan what comes next under Seasons."
  />
</template>

<style scoped>
h3 {
  margin-top: 6px;
  color: var(--accent);
}
.own {
  overflow-wrap: anywhere;
}
</style>
