<!-- Plans a season of enchanting, beside its Lab Total, seasons and vis. -->
<script setup lang="ts">
import { computed, ref, shallowRef, useId } from 'vue'
import { Activity } from '#shared/activities'
import type { Dice } from '#shared/dice'
import type { Field } from '#shared/fields'
import type { Season } from '#shared/season'
import type { Spell } from '#shared/spell'
import { counted } from '#shared/words'
import { perform } from '../../commands'
import AppDialog from '../../components/AppDialog.vue'
import ErrorNotice from '../../components/ErrorNotice.vue'
import FieldsForm from '../../components/form/FieldsForm.vue'
import { asValues, tidied, type Values } from '../../components/form/values'
import SeasonInput from '../../components/SeasonInput.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import SpellDesigner from '../laboratory/SpellDesigner.vue'
import ActivityPreview from '../seasons/ActivityPreview.vue'
import { MOST_SEASONS } from '../seasons/filling'
import RollInput from '../seasons/RollInput.vue'
import BonusChecks from './BonusChecks.vue'
import { formOf, type Work } from './forms'

const { who, work, from } = defineProps<{ who: string; work: Work; from: Season }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const id = useId()

const { title, fields } = formOf(work.kind)
const has = (key: string): boolean => fields.some((field) => field.key === key)
/** Work on an item offers that item's own bonuses to tick, in place of the whole list. */
const onItem = has('item') || work.kind === 'openTalisman'
const byHand = ['power', 'item', ...(onItem && work.kind !== 'attune' ? ['bonuses', 'attunements'] : [])]
const first = fields.filter(({ key }) => ['name', 'parts'].includes(key))
const rest = fields.filter((field) => !first.includes(field) && !byHand.includes(field.key))
const needless = { charge: ['uses', 'expiry'], lesser: ['expiry'] }[work.kind as string] ?? []
const modifications: Field[] = (fields.find(({ key }) => key === 'power')?.fields ?? []).filter(
  ({ key }) => key !== 'spell' && !needless.includes(key),
)

const season = ref(from)
const typed = shallowRef<Values>({ ...work, who })
const set = (change: Values): void => void (typed.value = { ...typed.value, ...change })
const power = computed(() => asValues(typed.value.power))
const dice = shallowRef<Dice>({})

const { data: devices } = useQuery('enchanting.devices', () => (onItem ? { at: season.value } : null))
const { data: choices } = useQuery('rules.choices', () => ({ at: season.value }))
const nameOf = (person: string | null): string =>
  choices.value?.people.find((one) => one.id === person)?.name ?? ''
const workable = computed(() =>
  (devices.value ?? []).filter(
    ({ lost, kind }) => !lost && (work.kind === 'investigate' || kind === 'invested'),
  ),
)
const device = computed(() =>
  workable.value.find((one) => (has('item') ? one.id === typed.value.item : one.talismanOf === who)),
)
const unattuned = computed(() =>
  device.value?.talismanOf === who
    ? (device.value?.bonuses ?? []).filter(
        ({ value }) => !device.value?.attunements.some(({ name }) => name === value),
      )
    : [],
)

// The handler checks what was typed, and words the refusal.
const filling = computed(() => ({
  season: season.value,
  activity: tidied(fields, typed.value) as Activity,
  dice: dice.value,
}))
const { data: account, error } = useQuery('seasons.preview', () =>
  Activity.safeParse(filling.value.activity).success ? filling.value : null,
)
const carryOn = ref(true)
const more = computed(() => Math.min(account.value?.seasonsLeft ?? 0, MOST_SEASONS - 1))
const send = (): unknown =>
  perform('seasons.fill', { ...filling.value, seasons: 1 + (carryOn.value ? more.value : 0) })
</script>

<template>
  <AppDialog
    wide
    :title
    description="This takes the place of whatever else that season holds."
    :action="season < saga.current ? 'Record' : 'Plan'"
    :submit="send"
    @close="emit('close')"
  >
    <div class="halves">
      <div class="stack">
        <div class="fields">
          <div class="field">
            <label :for="`${id}-season`">Season</label>
            <SeasonInput :id="`${id}-season`" v-model="season" />
          </div>
          <div v-if="has('item')" class="field">
            <label :for="`${id}-item`">Item</label>
            <select
              :id="`${id}-item`"
              required
              :value="typed.item"
              @change="
                set({ item: ($event.target as HTMLSelectElement).value, bonuses: [], attunements: [] })
              "
            >
              <option v-for="one in workable" :key="one.id" :value="one.id">{{ one.name }}</option>
            </select>
          </div>
        </div>
        <p v-if="device" class="muted small">{{ device.caption }}</p>
        <p v-else-if="has('item') && devices && !workable.length" class="notice">
          There is no such item by that season.
          {{ work.kind === 'investigate' ? 'Enter one' : 'Open one for enchantment' }} first.
        </p>
        <FieldsForm v-if="first.length" v-model="typed" :fields="first" :at="season" />
        <template v-if="has('power')">
          <h3>The effect</h3>
          <SpellDesigner
            effect
            :model-value="power.spell as Spell"
            @update:model-value="set({ power: { ...power, spell: $event } })"
          />
          <FieldsForm
            :model-value="power"
            :fields="modifications"
            @update:model-value="set({ power: $event })"
          />
          <h3>The work</h3>
        </template>
        <template v-if="device">
          <BonusChecks
            v-if="has('bonuses')"
            legend="Shape and Material bonuses that apply"
            :options="device.bonuses"
            :model-value="typed.bonuses as string[]"
            @update:model-value="set({ bonuses: $event })"
          />
          <BonusChecks
            v-if="has('attunements')"
            legend="Attunement opened"
            :options="unattuned"
            :model-value="typed.attunements as string[]"
            @update:model-value="set({ attunements: $event })"
          />
        </template>
        <FieldsForm v-model="typed" :fields="rest" :at="season" />
        <div v-if="account?.rolls.length" class="fields">
          <div v-for="roll in account.rolls" :key="roll.purpose" class="field">
            <span>{{ roll.label }}</span>
            <RollInput v-model="dice" :roll />
            <span class="muted small">Blank: rolled for you</span>
          </div>
        </div>
      </div>
      <section class="preview stack" aria-label="What it comes to">
        <label v-if="more" class="check">
          <input v-model="carryOn" type="checkbox" />
          Also plan the {{ counted(more, 'further season') }} that the work needs
        </label>
        <ActivityPreview v-if="account" :account :name-of />
        <ErrorNotice v-else-if="error" :error />
        <p v-else class="muted">Fill in the form to see the Lab Total, the seasons and the vis.</p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: 20px;
}
/* The figures stay in sight while a long form scrolls. */
.preview {
  position: sticky;
  top: 0;
  max-height: calc(93vh - 190px);
  padding: 12px;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--page);
  overflow-wrap: anywhere;
}
</style>
