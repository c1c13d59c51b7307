<!-- Whose turn it is, and what they do with it. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Step } from '#shared/topics/fights'
import type { FightView } from '#shared/views/fights'
import { draftOf } from './step-form'
import TurnForm from './TurnForm.vue'

const { view } = defineProps<{ view: FightView }>()
defineEmits<{ end: [] }>()

const chosen = ref<{ who?: string; kind?: Step['kind'] }>({})
const turn = computed(() => `${view.log.length} ${view.next}`)
watch(turn, () => (chosen.value = {}))

const able = computed(() => view.parties.filter(({ standing }) => standing))
const party = computed(() => able.value.find(({ id }) => id === (chosen.value.who ?? view.next)))
const actions = computed((): Partial<Record<Step['kind'], string>> => {
  if (view.fight.certamen)
    return view.verdict ? { roll: 'The victor’s spell' } : { weaken: 'Attack', concede: 'Concede' }
  return { attack: 'Attack', roll: 'Spell', power: 'Power', disengage: 'Disengage', pass: 'Something else' }
})
/** Once someone has won, a form shows only if the GM asks for one. */
const kind = computed((): Step['kind'] | undefined => {
  if (chosen.value.kind ?? view.verdict) return chosen.value.kind
  if (view.needsInitiative) return 'initiative'
  if (view.fight.certamen) return 'weaken'
  return party.value?.members[0]?.stance.casts && !party.value.held ? 'roll' : 'attack'
})
const last = computed(() => view.log.findLast(({ skipped }) => !skipped)?.account.summary)
</script>

<template>
  <section class="card stack" aria-label="Turn">
    <header class="row spread">
      <h2>
        {{ view.verdict ?? (kind === 'initiative' ? 'Initiative' : `Round ${view.round}: ${party?.name}`) }}
      </h2>
      <select
        v-if="party && kind && kind !== 'initiative' && !view.fight.certamen"
        :value="party.id"
        aria-label="Who acts"
        title="Choose another, if this one delays"
        @change="
          chosen = { who: ($event.target as HTMLSelectElement).value, kind: view.verdict ? kind : undefined }
        "
      >
        <option v-for="{ id, name, acted } in able" :key="id" :value="id">
          {{ name }}{{ acted ? ' (has acted)' : '' }}
        </option>
      </select>
    </header>
    <p class="muted" role="status">{{ last }}</p>
    <p v-if="view.verdict">
      <button class="button primary" @click="$emit('end')">Put it on the sheets…</button>
    </p>
    <div v-if="party" class="tabs" role="group" aria-label="Action">
      <button
        v-if="view.needsInitiative"
        :aria-pressed="kind === 'initiative'"
        @click="chosen.kind = 'initiative'"
      >
        Initiative
      </button>
      <button
        v-for="(label, one) in actions"
        :key="one"
        :aria-pressed="one === kind"
        @click="chosen.kind = one"
      >
        {{ label }}
      </button>
    </div>
    <TurnForm
      v-if="party && kind"
      :key="`${turn} ${party.id} ${kind}`"
      :view
      :initial="draftOf(view, kind, party.id)"
    />
  </section>
</template>

<style scoped>
select {
  max-width: 150px;
  min-height: 26px;
  padding-block: 2px;
}
.tabs {
  column-gap: 14px;
}
</style>
