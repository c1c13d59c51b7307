<!-- Any activity as a form, beside what it would come to. A `standing` one has no dice and no one season. -->
<script setup lang="ts">
import { computed, ref, shallowRef, useId } from 'vue'
import { Activity } from '#shared/activities'
import type { Dice } from '#shared/dice'
import { fieldsOf } from '#shared/fields'
import type { Season } from '#shared/season'
import type { GridRow } from '#shared/views/seasons'
import { counted, listed } from '#shared/words'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { labelAt, tidied, type Values } from '../../ui/form/values'
import SeasonInput from '../../ui/SeasonInput.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useMistypedDice } from '../../ui/mistyped-dice'
import { isWork } from './forms'
import WorkFields from './WorkFields.vue'
import ActivityFields from './ActivityFields.vue'
import ActivityPreview from './ActivityPreview.vue'
import { type Filling, MOST_SEASONS } from './filling'
import InitiationFields from './InitiationFields.vue'
import RollInput from './RollInput.vue'

const props = defineProps<{
  who: string
  season: Season
  /** It may be no more than a kind and who does it. */
  activity?: Pick<Activity, 'kind' | 'who'>
  dice?: Dice
  replaces?: number | null
  standing?: string
  /** The form asks for the season, starting from the one given. */
  movable?: boolean
  rows: readonly Pick<GridRow, 'id' | 'name'>[]
  submit: (filling: Filling) => unknown
}>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const kindId = useId()

const KINDS = Activity.options.map((schema) => ({
  kind: schema.shape.kind.value,
  title: schema.meta()?.title,
  schema,
}))
const nameOf = (who: unknown): string => props.rows.find(({ id }) => id === who)?.name ?? ''

const at = ref(props.season)
const kind = ref(props.activity?.kind ?? 'read')
const { data: offered } = useQuery('seasons.kinds', () => ({ season: at.value }))
const kinds = computed(() =>
  KINDS.filter((one) => one.kind === kind.value || (offered.value?.includes(one.kind) ?? true)),
)
const fields = computed(() => KINDS.flatMap((one) => (one.kind === kind.value ? fieldsOf(one.schema) : [])))
/** What was typed under each kind, so that a look at another loses nothing. */
const forms = shallowRef<Record<string, Values>>(props.activity ? { [kind.value]: props.activity } : {})
const typed = computed({
  get: (): Values => forms.value[kind.value] ?? { kind: kind.value, who: props.who },
  set: (values) => (forms.value = { ...forms.value, [kind.value]: values }),
})
const mistyped = useMistypedDice()
const thrown = shallowRef(props.dice ?? {})

const filling = computed(() => ({
  who: props.who,
  season: at.value,
  // The handler checks what was typed, and words the refusal.
  activity: tidied(fields.value, typed.value) as Activity,
  dice: thrown.value,
  // Under another kind she leaves a shared season, which goes on for the others.
  replaces: kind.value === props.activity?.kind ? props.replaces : null,
}))
const issues = computed(() => Activity.safeParse(filling.value.activity).error?.issues)
const wanting = computed(() => [
  ...new Set(issues.value?.flatMap(({ path }) => labelAt(fields.value, path) ?? [])),
])
const { data: account, error } = useQuery('seasons.preview', () => (issues.value ? null : filling.value))

const carryOn = ref(!props.replaces)
const more = computed(() =>
  props.standing ? 0 : Math.min(account.value?.seasonsLeft ?? 0, MOST_SEASONS - 1),
)
const closed = computed(() => !props.standing && at.value < saga.current)
const description = computed(() =>
  [
    typed.value.who === props.who ? '' : `Led by ${nameOf(typed.value.who)}.`,
    props.movable ? 'This takes the place of whatever else that season holds.' : '',
    closed.value && !saga.isPlayers ? 'This season is closed, so this goes straight into the record.' : '',
  ].join(' '),
)

const send = (): unknown => props.submit({ ...filling.value, seasons: 1 + (carryOn.value ? more.value : 0) })

const { data: free } = useQuery('seasons.free', () =>
  more.value ? { who: props.who, after: at.value, count: more.value } : null,
)
</script>

<template>
  <AppDialog
    wide
    :title="standing ?? `${saga.label(at)} for ${nameOf(who)}`"
    :description
    :action="standing ? 'Use' : closed && !saga.isPlayers ? 'Record' : 'Plan'"
    :submit="send"
    @close="emit('close')"
  >
    <div class="halves">
      <div class="stack">
        <label v-if="movable" class="field"><span>Season</span><SeasonInput v-model="at" /></label>
        <div class="field">
          <label :for="kindId">Activity</label>
          <select :id="kindId" v-model="kind">
            <option v-for="one in kinds" :key="one.kind" :value="one.kind">{{ one.title }}</option>
          </select>
        </div>
        <component
          :is="kind === 'initiate' ? InitiationFields : isWork(kind) ? WorkFields : ActivityFields"
          :key="kind"
          v-model="typed"
          :fields
          :at
        />
        <div v-if="account?.rolls.length && !standing && !saga.isPlayers" class="fields">
          <div v-for="roll in account.rolls" :key="roll.purpose" class="field">
            <span>{{ roll.label }}</span>
            <RollInput v-model="thrown" :roll />
            <span class="muted small">Blank: rolled {{ closed ? 'for you' : 'when the season closes' }}</span>
          </div>
        </div>
      </div>
      <section class="preview stack" aria-label="What it comes to" :tabindex="account ? 0 : undefined">
        <label v-if="more" class="check">
          <input v-model="carryOn" type="checkbox" />
          Also plan the {{ counted(more, 'further season') }} that the work needs{{
            free ? `, to ${saga.label(free.at(-1) ?? at)}` : ''
          }}
        </label>
        <p v-if="mistyped" class="muted">Correct the die to see the outcome.</p>
        <ActivityPreview v-else-if="account" :account :name-of />
        <ErrorNotice v-else-if="error" :error />
        <p v-else class="muted">
          Complete {{ listed(wanting.map((label) => `“${label}”`)) || 'the form' }} to see the outcome.
        </p>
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
  min-height: 260px;
  max-height: calc(93vh - 190px);
  overflow-y: auto;
  padding: 12px;
  border-radius: var(--radius);
  background: var(--page);
  overflow-wrap: anywhere;
}
@media (width < 700px) {
  .halves {
    grid-template-columns: minmax(0, 1fr);
  }
  .preview {
    min-height: 0;
    max-height: none;
  }
}
</style>
