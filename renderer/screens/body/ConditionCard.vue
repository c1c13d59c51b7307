<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import { plain } from '#shared/words'
import { run } from '../../commands'
import TotalValue from '../../ui/TotalValue.vue'
import { useSaga } from '../../stores/saga'
import RecordButton from '../../parts/body/RecordButton.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const lost = computed(() => sheet.condition.fatigueLost)
const longTerm = computed({
  get: () => sheet.condition.longTermFatigue,
  set: (levels) => tire(shortTerm.value, levels),
})
const shortTerm = computed({
  get: (): number => lost.value - sheet.condition.longTermFatigue,
  set: (levels) => tire(levels, sheet.condition.longTermFatigue),
})
const most = computed(() => sheet.condition.fatigue.length - 1)
const level = computed(() => sheet.condition.fatigue[lost.value])

const tire = (short: number, long: number): void =>
  void run('body.record', {
    event: { kind: 'tiring', who: sheet.id, levels: Math.min(most.value, short + long), longTerm: long },
    at: saga.season,
  })
const rest = (time: { minutes?: number; nights?: number }): void =>
  void run('body.record', { event: { kind: 'rest', who: sheet.id, ...time }, at: saga.season })
</script>

<template>
  <section class="card stack">
    <header class="row">
      <h2>Wounds and fatigue</h2>
      <RecordButton class="push" :title="`Wound ${sheet.name}`" :event="{ kind: 'wound', who: sheet.id }"
        >Add a wound</RecordButton
      >
      <RecordButton
        v-if="sheet.condition.wounds.length"
        class="primary"
        :title="`${sheet.name}’s recovery`"
        :event="{ kind: 'recovery', who: sheet.id }"
        >Roll for recovery</RecordButton
      >
    </header>
    <dl aria-label="Damage past Soak">
      <div v-for="{ name, damage, penalty, taken } in sheet.condition.ranges" :key="name" :class="{ taken }">
        <dt class="muted small">{{ name }}{{ penalty ? ` (${plain(penalty)})` : '' }}</dt>
        <dd>
          <b>{{ damage }}</b>
        </dd>
      </div>
    </dl>
    <ul v-if="sheet.condition.wounds.length" class="bare-list" aria-label="Wounds">
      <li v-for="{ key, name, cause, since, outlook } in sheet.condition.wounds" :key>
        <div>
          <b>{{ name }}</b> · {{ [cause, saga.label(since)].filter(Boolean).join(', ') }}
          <p class="muted small">{{ outlook }}</p>
        </div>
        <RecordButton
          :aria-label="`Heal or change the ${name}`"
          :title="`${sheet.name}’s ${name}`"
          :event="{ kind: 'healing', who: sheet.id, wound: key }"
          >Heal</RecordButton
        >
      </li>
    </ul>
    <div class="row">
      <b role="status">{{ level?.name }}{{ level?.penalty ? ` (${plain(level.penalty)})` : '' }}</b>
      <label class="row">
        Short-term
        <select v-model="shortTerm" aria-label="Short-term Fatigue levels">
          <option v-for="count in most - longTerm + 1" :key="count" :value="count - 1">
            {{ count - 1 }}
          </option>
        </select>
      </label>
      <label class="row">
        Long-term
        <select v-model="longTerm" aria-label="Long-term Fatigue levels">
          <option v-for="count in most + 1" :key="count" :value="count - 1">{{ count - 1 }}</option>
        </select>
      </label>
      <p class="push">Penalty to rolls <TotalValue :total="sheet.condition.penalty" /></p>
    </div>
    <div v-if="lost" class="row">
      <template v-if="shortTerm && level">
        <button class="button" @click="rest({ minutes: level.minutes })">
          Rest {{ level.minutes }} minutes
        </button>
        <button v-if="shortTerm > 1" class="button" @click="rest({})">Rest off the short-term levels</button>
      </template>
      <button class="button" @click="rest({ nights: 1 })">Sleep a night</button>
    </div>
    <p v-for="remark in sheet.condition.remarks" :key="remark" class="muted small">{{ remark }}</p>
  </section>
</template>

<style scoped>
.card > header.row {
  margin-bottom: 0;
}
dl {
  display: grid;
  grid-template-columns: repeat(5, auto);
  gap: 4px;
  text-align: center;
}
dl > div {
  padding: 4px;
  border: 1px solid var(--line);
  border-radius: 6px;
}
.taken {
  background: var(--warn-soft);
}
li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding: 5px 4px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
