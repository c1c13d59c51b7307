<!-- One character being built. Every change is kept as a draft, and worked out by the main process. -->
<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { type Build, type BuildPreview, type Step, STEP_NAMES, type TemplateView } from '#shared/build'
import type { HalfBuilt } from '#shared/contract/creation'
import { call } from '../../client'
import { perform, toastError, useAttempt } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import PersonalityRows from '../../parts/sheet/PersonalityRows.vue'
import TraitRows from '../../parts/sheet/TraitRows.vue'
import AgingStep from './AgingStep.vue'
import BudgetList from './BudgetList.vue'
import CharacteristicsStep from './CharacteristicsStep.vue'
import { buildFrom, choicesFrom } from './choices'
import ConceptStep from './ConceptStep.vue'
import LifeFields from './LifeFields.vue'
import PoolRows from './PoolRows.vue'
import ReviewStep from './ReviewStep.vue'

const { from } = defineProps<{ from: HalfBuilt; templates: TemplateView[] }>()
const emit = defineEmits<{ leave: [] }>()
const saga = useSaga()
const router = useRouter()

const choices = ref(choicesFrom(from.build))
const build = computed(() => buildFrom(choices.value))
const { data: known } = useQuery('rules.choices', () => ({ at: saga.season }))
const { data: answer, error: refusal } = useQuery('builder.preview', () => ({
  build: build.value,
  at: saga.season,
}))
/** The last that could be worked out, so that a slip does not take the form away. */
const preview = shallowRef<BuildPreview>()
watch(answer, (fresh) => (preview.value = fresh ?? preview.value))

// One after another, so that an earlier draft never lands on a later one.
let keeping: Promise<unknown> = Promise.resolve()
const keep = (kept: Build | null): Promise<unknown> =>
  (keeping = keeping.then(() => call('builder.keep', { build: kept, key: from.key }).catch(toastError)))
watch(
  () => JSON.stringify(build.value),
  () => keep(build.value),
  { immediate: true },
)

const step = ref<Step>('concept')
const page = useTemplateRef('page')
const place = computed(() => preview.value?.steps.indexOf(step.value) ?? 0)
const warningsAt = (one: Step): BuildPreview['warnings'] =>
  preview.value?.warnings.filter((warning) => warning.step === one) ?? []

const go = async (to: Step | undefined): Promise<void> => {
  step.value = to ?? step.value
  await nextTick()
  page.value?.querySelector<HTMLElement>('input, button')?.focus()
}

const { busy, error, attempt } = useAttempt()
const finish = (): Promise<boolean> =>
  attempt(async () => {
    const { id } = await perform('builder.finish', { build: build.value, at: saga.season })
    await keep(null)
    await router.push(`/characters/${id}`)
  })

const discarding = ref(false)
const discard = (): Promise<void> => keep(null).then(() => emit('leave'))
const setAside = (): Promise<void> => keeping.then(() => emit('leave'))
</script>

<template>
  <PageHeader
    :title="`Build ${choices.name.trim() || 'a character'}`"
    :caption="
      preview &&
      `${preview.template.label}, aged ${preview.age} in ${saga.label(saga.season)}. Kept as you go, so you can leave and come back.`
    "
  >
    <button class="button" @click="setAside">Set aside</button>
    <button class="button" @click="discarding = true">Start again</button>
  </PageHeader>
  <template v-if="preview">
    <nav class="tabs" aria-label="Steps">
      <button v-for="one in preview.steps" :key="one" :aria-current="one === step && 'step'" @click="go(one)">
        {{ STEP_NAMES[one] }}<span v-if="warningsAt(one).length" class="warn" aria-hidden="true"> ⚠︎</span>
      </button>
    </nav>
    <div class="building">
      <div :key="step" ref="page" class="stack">
        <ConceptStep v-if="step === 'concept'" v-model="choices" :preview :templates />
        <template v-else-if="step === 'traits'">
          <p class="muted">
            Flaws pay for Virtues.
            <template v-if="preview.given.length">Already given: {{ preview.given.join(', ') }}.</template>
            <template v-if="preview.house?.picks">
              The House adds {{ preview.house.picks }}: tick “Extra” beside each.</template
            >
            The <RouterLink to="/characters/catalogue">catalogue</RouterLink> lists them all.
          </p>
          <TraitRows v-slot="{ row }" v-model="choices.traits" :abilities="known?.abilities ?? []">
            <label class="check small" title="Outside the allowance, as a House’s own Virtues and Flaws are">
              <input v-model="row.free" type="checkbox" :aria-label="`Extra: ${row.name}`" />Extra
            </label>
          </TraitRows>
          <ul class="bare-list small">
            <li v-for="({ name, line }, at) in preview.lines" :key="at">
              <b>{{ name }}.</b> {{ line }}
            </li>
          </ul>
        </template>
        <CharacteristicsStep
          v-else-if="step === 'characteristics'"
          v-model="choices.characteristics"
          :preview
        />
        <AgingStep v-else-if="step === 'aging' && preview.aging" v-model="choices" :aging="preview.aging" />
        <PersonalityRows v-else-if="step === 'personality'" v-model="choices.personality" />
        <ReviewStep v-else-if="step === 'review'" :build :preview />
        <LifeFields v-else v-model="choices" :step :preview />
        <PoolRows
          v-for="pool in preview.pools.filter((one) => one.step === step)"
          :key="pool.id"
          v-model="choices"
          :pool
          :known="known?.spells ?? []"
        />
        <WarningList v-if="step === 'review'" :warnings="preview.warnings" />
        <ErrorNotice :error="error ?? refusal" />
        <div class="row">
          <button v-if="place > 0" class="button" @click="go(preview.steps[place - 1])">Back</button>
          <button v-if="step === 'review'" class="button primary push" :aria-busy="busy" @click="finish">
            Add to the saga
          </button>
          <button v-else class="button primary push" @click="go(preview.steps[place + 1])">Next</button>
        </div>
      </div>
      <div class="stack beside">
        <BudgetList :preview :step />
        <WarningList :warnings="warningsAt(step)" />
      </div>
    </div>
  </template>
  <ErrorNotice v-else :error="refusal" />
  <AppDialog
    v-if="discarding"
    title="Start again?"
    action="Start again"
    :submit="discard"
    @close="discarding = false"
  >
    <p>The choices made for {{ choices.name.trim() || 'this character' }} will be lost.</p>
  </AppDialog>
</template>

<style scoped>
.building {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(220px, 24%);
  align-items: start;
  gap: var(--gap);
}
.beside {
  position: sticky;
  top: 0;
}
</style>
