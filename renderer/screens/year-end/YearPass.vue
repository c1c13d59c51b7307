<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { firstSeasonOf } from '#shared/season'
import { awaited } from '#shared/unthrown'
import { faultyDie, perform, useAttempt } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useSaga } from '../../stores/saga'
import { usePass } from '../../parts/year-end/pass'
import { rollRecoveries } from '../../parts/year-end/recoveries'
import { stepsFor } from './steps'
import YearSoFar from './YearSoFar.vue'

const { year } = defineProps<{ year: number }>()
const emit = defineEmits<{ commit: [] }>()
const saga = useSaga()
const { pass, error } = usePass()
const { busy, error: refusal, attempt } = useAttempt()
const body = useTemplateRef('body')

const steps = computed(() => (pass.value ? stepsFor(pass.value.preview) : []))
const place = computed(() =>
  Math.max(
    0,
    steps.value.findIndex(({ id }) => id === pass.value?.draft.step),
  ),
)
const next = computed(() => steps.value[place.value + 1])
const isDone = (index: number): boolean =>
  index < place.value &&
  !pass.value?.preview.items.some(
    (item) => !item.skipped && awaited(item.account) && steps.value[index]?.rolls?.(item),
  )

/** The focus goes to the step's first die, so that a second Enter never closes the year by accident. */
const go = async (to: number): Promise<void> => {
  if (faultyDie()) return
  pass.value?.change({ step: steps.value.at(to)?.id })
  await nextTick()
  body.value?.closest('main')?.scrollTo(0, 0)
  const first = body.value?.querySelector<HTMLElement>('.dice-input input:not(details *)') ?? body.value
  first?.focus({ preventScroll: true })
}

const acceptRest = (): Promise<void> => {
  if (!faultyDie()) pass.value?.roll(pass.value.preview.items.filter(({ account }) => account.rolls.length))
  return go(-1)
}

const goToRoll = async (key: string): Promise<void> => {
  await go(steps.value.findIndex(({ id }) => id === 'aging'))
  const rows = body.value?.querySelector(`[data-item="${CSS.escape(key)}"]`)
  rows?.querySelector('input')?.focus({ preventScroll: true })
  rows?.scrollIntoView({ block: 'center' })
}

const commit = (): Promise<boolean> =>
  attempt(async () => {
    await pass.value?.settled()
    await rollRecoveries(() => pass.value).catch(async (refusal) => {
      await go(0)
      throw refusal
    })
    if (!pass.value) return
    emit('commit')
    await perform('yearEnd.commit', { draft: pass.value.draft })
  })
</script>

<template>
  <PageHeader
    :title="`Close ${year}`"
    caption="Nothing is written until the last step, and one Undo takes it all back."
  >
    <RouterLink class="button" to="/let-years-pass" title="Several years at once, on plans and routines"
      >Let years pass…</RouterLink
    >
  </PageHeader>
  <ErrorNotice :error />
  <template v-if="pass">
    <div class="row spread">
      <div class="tabs" role="group" aria-label="Steps">
        <button
          v-for="({ id, title }, index) in steps"
          :key="id"
          :class="{ done: isDone(index), ahead: index > place }"
          :aria-current="index === place ? 'step' : undefined"
          @click="go(index)"
        >
          {{ isDone(index) ? '✓' : index + 1 }} {{ title }}
        </button>
      </div>
      <button
        v-if="saga.status && saga.status.start < firstSeasonOf(year)"
        class="link"
        @click="saga.goTo(firstSeasonOf(year) - 1)"
      >
        Read {{ year - 1 }}
      </button>
    </div>
    <div class="pass">
      <div ref="body" class="stack step" tabindex="-1">
        <component :is="steps[place]?.component" :pass />
      </div>
      <YearSoFar class="so-far" :preview="pass.preview" @roll="goToRoll" />
    </div>
    <div class="foot stack tight">
      <ErrorNotice :error="refusal" />
      <div class="row">
        <button v-if="place" class="button" @click="go(place - 1)">Back</button>
        <span class="push" />
        <button
          v-if="place < steps.length - 2"
          class="button"
          title="Rolls every die that is not typed"
          @click="acceptRest"
        >
          Accept the rest and review
        </button>
        <button v-if="next" id="next-step" class="button primary" @click="go(place + 1)">
          Next: {{ next.title }}
        </button>
        <button v-else class="button primary" :aria-busy="busy" @click="commit">Close {{ year }}</button>
      </div>
    </div>
  </template>
</template>

<style scoped>
.done {
  color: var(--good);
  font-weight: 600;
}
.ahead {
  color: var(--muted);
}
.pass {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 260px;
  align-items: start;
  gap: var(--gap);
}
.so-far {
  position: sticky;
  top: 0;
}
.step {
  outline: none;
}
.step :deep(:is(input, select, button)) {
  scroll-margin: 70px 0;
}
.foot {
  position: sticky;
  z-index: 3;
  /* The page's own padding. */
  bottom: -32px;
  margin: -10px -4px;
  padding: 10px 4px;
  background: var(--page);
}
@media (width < 1250px) {
  .pass {
    grid-template-columns: minmax(0, 1fr);
  }
  .so-far {
    position: static;
  }
}
</style>
