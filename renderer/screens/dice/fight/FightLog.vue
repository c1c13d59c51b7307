<!-- The steps so far, the newest first. Each opens, to be changed or taken back. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { FightView } from '#shared/views/fights'
import { run } from '../../../commands'
import WarningList from '../../../ui/WarningList.vue'
import type { Draft } from './step-form'

const { view } = defineProps<{ view: FightView }>()
defineEmits<{ open: [dialog: { title: string; initial: Draft; place: number }] }>()

/** Those who have joined are in the table, unless they could not. */
const rows = computed(() =>
  view.fight.steps
    .flatMap((step, place) => {
      const played = view.log[place]
      return played && (step.kind !== 'join' || played.skipped) ? { ...played, step, place } : []
    })
    .reverse(),
)
</script>

<template>
  <section v-if="rows[0]" class="card" aria-label="Steps">
    <header class="row spread">
      <h2>Blow by blow</h2>
      <button class="button small" @click="run('fights.takeBack', { place: rows[0].place })">
        Take back the last
      </button>
    </header>
    <ol class="bare-list">
      <li v-for="({ round, account, skipped, step, place }, at) in rows" :key="place">
        <span class="muted nowrap">{{ round === rows[at - 1]?.round ? '' : `Round ${round}` }}</span>
        <div>
          <button class="row-link" @click="$emit('open', { title: 'Change a step', initial: step, place })">
            <template v-if="skipped"><b class="warn">Skipped.</b> {{ skipped }}</template>
            <template v-else>{{ account.summary }}</template>
          </button>
          <WarningList v-if="!skipped" class="small" :warnings="account.warnings" />
        </div>
      </li>
    </ol>
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 64px minmax(0, 1fr);
  gap: 8px;
  padding: 5px 0;
  border-top: 1px solid var(--line);
}
.row-link {
  font-weight: 400;
  overflow-wrap: anywhere;
}
</style>
