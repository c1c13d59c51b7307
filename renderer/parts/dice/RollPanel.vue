<!-- Rolls a total of a sheet as soon as it is shown. Nothing is written unless she records it. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import type { Dice } from '#shared/dice'
import { type Rolling, termsInWords } from '#shared/views/sheet-totals'
import { capitalised } from '#shared/words'
import { perform, useAttempt } from '../../commands'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useMistypedDice } from '../../ui/mistyped-dice'
import WarningList from '../../ui/WarningList.vue'
import RollDice from './RollDice.vue'

const { rolling } = defineProps<{ rolling: Rolling }>()
const saga = useSaga()
const seed = shallowRef(crypto.randomUUID())
const dice = shallowRef<Dice>({})
const chosen = shallowRef<{ characteristic?: string; speciality?: boolean }>({})
const recorded = shallowRef<string>()
const mistyped = useMistypedDice()
const { busy, error, attempt } = useAttempt()

const values = computed(() => ({ ...rolling.values, ...chosen.value }))
const asked = computed(() => ({
  roll: rolling.roll,
  values: values.value,
  dice: dice.value,
  seed: seed.value,
  at: saga.season,
}))
const {
  data: preview,
  error: refusal,
  loading,
} = useQuery('rolls.preview', () => (recorded.value ? null : asked.value))
const line = computed(() => preview.value?.account.lines[0])
/** An Ability goes with whichever Characteristic the storyguide calls for. */
const isBareAbility = computed(() => rolling.values.ability && !rolling.values.characteristic)
const onDiceScreen = computed(() => ({
  path: '/dice',
  query: { roll: rolling.roll, who: rolling.values.who as string | undefined },
  state: { roll: rolling.roll, values: JSON.parse(JSON.stringify(values.value)) },
}))

const again = (): void => {
  recorded.value = undefined
  dice.value = {}
  seed.value = crypto.randomUUID()
}
const record = (): Promise<boolean> =>
  attempt(async () => {
    const summary = `Recorded: ${preview.value?.account.summary}`
    await perform('rolls.record', asked.value)
    recorded.value = summary
    useToasts().show(summary)
  })
</script>

<template>
  <section class="panel stack tight" aria-label="Roll">
    <div v-if="isBareAbility" class="chips" role="group" aria-label="Characteristic">
      <button
        v-for="name in CHARACTERISTICS"
        :key="name"
        class="button small"
        :aria-label="CHARACTERISTIC_NAMES[name]"
        :aria-pressed="chosen.characteristic === name"
        @click="chosen = { ...chosen, characteristic: chosen.characteristic === name ? undefined : name }"
      >
        {{ capitalised(name) }}
      </button>
      <button
        class="button small"
        :aria-pressed="Boolean(chosen.speciality)"
        @click="chosen = { ...chosen, speciality: !chosen.speciality }"
      >
        Speciality
      </button>
    </div>
    <ErrorNotice :error="refusal ?? error" />
    <p v-if="recorded" class="verdict" role="status">{{ recorded }}</p>
    <template v-else-if="preview">
      <template v-if="!mistyped">
        <p class="verdict" role="status">{{ preview.account.summary }}</p>
        <p v-if="line?.details.length">{{ line.details.join(' · ') }}</p>
        <p v-if="line?.totals[0]" class="muted small">{{ termsInWords(line.totals[0]) }}</p>
        <WarningList :warnings="preview.account.warnings" />
      </template>
      <RollDice :key="seed" v-model="dice" :rolls="preview.account.rolls" />
    </template>
    <div class="row">
      <button class="button small" @click="again">Roll again</button>
      <button
        v-if="preview?.changes && !recorded"
        class="button small primary"
        :disabled="busy || loading || mistyped"
        @click="record"
      >
        Record
      </button>
      <RouterLink class="push small" :to="onDiceScreen">More options</RouterLink>
    </div>
  </section>
</template>

<style scoped>
.panel {
  margin-bottom: 10px;
  padding-bottom: 10px;
  border-bottom: 1px solid var(--line-strong);
}
.verdict {
  font: 600 16px/1.25 var(--book-face);
  overflow-wrap: anywhere;
}
</style>
