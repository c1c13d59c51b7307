<!-- Any guided roll: its form, and beside it the dice and what they come to. The slot goes under the result. -->
<script setup lang="ts">
import { type Component, computed, shallowRef, watch } from 'vue'
import type { RollView } from '#shared/contract/casting'
import type { Dice } from '#shared/dice'
import { listed } from '#shared/words'
import { perform, useAttempt } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../ui/form/values'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import { offered } from './roll-fields'
import AbilityForm from './AbilityForm.vue'
import CastingForm from './CastingForm.vue'
import RollDice from '../../parts/dice/RollDice.vue'
import { useMistypedDice } from '../../ui/mistyped-dice'
import RollResult from './RollResult.vue'

/** A house rule's roll of the same id has its own fields, and so the drawn form. */
const HAND_MADE: Record<string, Component> = { ability: AbilityForm, casting: CastingForm }

/** What the next of those rolls starts from. All else, and so whatever was spent or staked, goes. */
// prettier-ignore
const LASTING = [
  'who', 'characteristic', 'ability', 'speciality', 'die', 'easeFactor', 'botchDice', 'place', 'aura', 'realm', 'about',
  'method', 'spell', 'technique', 'form', 'level', 'requisites', 'focus', 'attunedTo', 'words', 'gestures', 'target', 'resistance',
  'damage', 'armour', 'inflicts', 'aimed', 'tablet',
]

const { roll, begun, where } = defineProps<{ roll: RollView; begun?: Values; where: Values }>()
const who = defineModel<string | undefined>('who')
const saga = useSaga()
const toasts = useToasts()

const typed = shallowRef<Values>({ ...where, ...begun, who: who.value })
const dice = shallowRef<Dice>({})
const seed = shallowRef<string>()
const fields = computed(() => [...roll.fields, ...roll.extras])
const values = computed(() => tidied(fields.value, typed.value))
const missing = computed(() =>
  fields.value
    .filter(({ key, required }) => required && values.value[key] === undefined)
    .map(({ label }) => label),
)
const rolling = computed(() => ({
  roll: roll.id,
  values: values.value,
  dice: dice.value,
  seed: seed.value,
  at: saga.season,
}))
const {
  data: preview,
  error: refusal,
  loading,
} = useQuery('rolls.preview', () => (missing.value.length ? null : rolling.value))
const shown = computed(() => offered(roll, typed.value, preview.value?.account.rolls))
/** A roll without dice is ready again as soon as it is recorded, so it waits to be asked for. */
const recorded = shallowRef<Values>()
const spent = computed(() => recorded.value === typed.value && preview.value?.account.rolls.length === 0)
const toRecord = computed(() => preview.value?.thrown && preview.value.changes && !spent.value)
const { busy, error, attempt } = useAttempt()
const mistyped = useMistypedDice()

/** The throw that a point of Confidence has set aside. */
const first = shallowRef<{ dice: Dice; summary?: string }>()
watch(
  () => Boolean(typed.value.reroll),
  (again) => {
    const before = first.value
    const summary = preview.value?.thrown ? preview.value.account.summary : undefined
    first.value = again ? { dice: dice.value, summary } : undefined
    // The dice before the roller's own, such as her helpers', stand.
    const purposes = preview.value?.account.rolls.map(({ purpose }) => purpose) ?? []
    const earlier = purposes.slice(0, Math.max(0, purposes.indexOf('roll')))
    const standing = Object.entries(dice.value).filter(([purpose]) => earlier.includes(purpose))
    dice.value = again ? Object.fromEntries(standing) : (before?.dice ?? dice.value)
  },
  { flush: 'sync' },
)

/** Counts the throws, so that a new one also empties a mistyped die. */
const throws = shallowRef(0)
const clear = (): void => {
  const { reroll, givenUp, wound, ...others } = typed.value
  typed.value = others
  dice.value = {}
  seed.value = undefined
  throws.value++
}
const start = (id: string | undefined): void => {
  typed.value = { ...where, who: id }
  clear()
}
watch(who, (id) => id !== typed.value.who && start(id))
watch(
  () => typed.value.who,
  (id) => {
    clear()
    who.value = typeof id === 'string' && id ? id : undefined
  },
)

/** The first press keeps what she has typed; the next begins a new throw. */
const throwDice = (): void => {
  if (spent.value) return clear()
  if (preview.value?.thrown || refusal.value) clear()
  seed.value = crypto.randomUUID()
}
const record = (): Promise<boolean> =>
  attempt(async () => {
    const summary = preview.value?.account.summary
    await perform('rolls.record', rolling.value)
    toasts.show(`Recorded: ${summary}`)
    clear()
    // What a Twilight gave or took is no part of the next one.
    const lasting = HAND_MADE[roll.id] ? LASTING : ['who', ...Object.keys(where)]
    typed.value = Object.fromEntries(Object.entries(typed.value).filter(([key]) => lasting.includes(key)))
    recorded.value = typed.value
  })
</script>

<template>
  <div class="roll">
    <section class="card stack" :aria-label="roll.title">
      <p v-if="roll.from">
        <span class="tag">{{ roll.from }}</span>
      </p>
      <component
        :is="(!roll.from && HAND_MADE[roll.id]) || FieldsForm"
        v-model="typed"
        :fields="shown.fields"
      />
      <template v-if="shown.extras.length">
        <h2>House rules</h2>
        <FieldsForm v-model="typed" :fields="shown.extras" />
      </template>
    </section>
    <div class="stack result">
      <section class="card stack" aria-label="Result">
        <div class="row">
          <button
            class="button"
            :class="{ primary: !toRecord }"
            :disabled="missing.length > 0 || (preview?.account.rolls.length === 0 && !spent)"
            @click="throwDice"
          >
            {{
              spent
                ? 'Once more'
                : preview?.thrown && preview.account.rolls.length
                  ? 'Roll again'
                  : 'Roll the dice'
            }}
          </button>
          <button
            class="button"
            :class="{ primary: toRecord }"
            :disabled="!preview?.thrown || busy || loading || spent || mistyped"
            @click="record"
          >
            Record
          </button>
          <button v-if="seed || Object.keys(dice).length" class="button quiet push" @click="clear">
            Clear
          </button>
        </div>
        <p v-if="missing.length" class="muted">Fill in {{ listed(missing) }} to begin.</p>
        <ErrorNotice :error="refusal ?? error" />
        <template v-if="preview">
          <p v-if="first?.summary" class="muted">First throw, set aside: {{ first.summary }}</p>
          <RollDice :key="throws" v-model="dice" :rolls="preview.account.rolls" />
          <RollResult v-if="!mistyped" :preview />
        </template>
      </section>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.roll {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(310px, 2fr);
  align-items: start;
  gap: var(--gap);
}
.roll :deep(.fields) {
  grid-template-columns: repeat(auto-fill, minmax(165px, 1fr));
}
.result {
  position: sticky;
  top: 0;
}
</style>
