<!-- Puts a class's lessons in its teacher's routine, which comes before the pupils' own, or takes them out. -->
<script lang="ts">
export interface Lessons {
  /** The class as it now is, unless it has ended, and as it was, unless it is new. */
  now?: object
  was?: object
  /** She asked for the dialog, so it opens even for a class that has no teacher. */
  asked?: boolean
}
</script>

<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { Activity } from '#shared/activities'
import { type CovenantRecord, RECORDS } from '#shared/covenant-records'
import { fieldsOf } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import { seasonNames, yearOf } from '#shared/season'
import type { GridRow } from '#shared/views/seasons'
import { folded, listed } from '#shared/words'
import { perform } from '../../commands'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'

type Class = CovenantRecord<'classes'>

const props = defineProps<Lessons>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const now = props.now as Class | undefined
const was = props.was as Class | undefined

const from = Math.max(saga.season, saga.current)
const seasons = seasonNames(saga.opens)
const fields = fieldsOf(RECORDS.classes.pick({ subject: true, who: true, pupils: true }).required())
const { data: grid } = useQuery('seasons.grid', () => ({ year: yearOf(from) }))
const rowOf = (who: unknown): GridRow | undefined => grid.value?.rows.find(({ id }) => id === who)

const isLesson = (activity: Activity | null): activity is Extract<Activity, { kind: 'teach' }> =>
  activity?.kind === 'teach' &&
  activity.who === (was ?? now)?.who &&
  activity.subject === (was ?? now)?.subject
const former = computed(() => rowOf((was ?? now)?.who))
const held = computed(() => former.value?.routine?.find(isLesson))
const needed = computed(() => Boolean(held.value || now?.who || props.asked))
watchEffect(() => grid.value && !needed.value && emit('close'))

/** Until she ticks others: the seasons that have the lesson already, or else those that the class names. */
const chosen = ref<number[]>()
const ticked = computed({
  get: () =>
    chosen.value ??
    [...seasons.keys()].filter((place) =>
      held.value && now?.when === was?.when
        ? isLesson(former.value?.routine?.[place] ?? null)
        : folded(now?.when ?? '').includes(folded(seasons[place] ?? '')),
    ),
  set: (places) => (chosen.value = places),
})
const displaced = (who: unknown): string[] =>
  seasons.filter((_, place) => {
    const usual = rowOf(who)?.routine?.[place] ?? null
    return ticked.value.includes(place) && usual && !isLesson(usual)
  })

const setLessons = (who: string, lesson: Activity | null): Promise<unknown> =>
  perform('seasons.setRoutine', {
    people: [who],
    at: from,
    routine: seasons.map((_, place) => {
      const usual = rowOf(who)?.routine?.[place] ?? null
      return lesson && ticked.value.includes(place) ? lesson : isLesson(usual) ? null : usual
    }),
  })

const save = async ({ who, subject, pupils }: Values): Promise<void> => {
  if (!ticked.value.length && !held.value) throw new Refusal('Tick the seasons in which the class is held.')
  const teacher = ticked.value.length ? rowOf(who)?.id : former.value?.id
  if (!teacher) throw new Refusal('Choose a teacher who is in the Seasons grid.')
  // The handler checks what was typed, and words the refusal.
  await setLessons(teacher, { ...held.value, kind: 'teach', who, subject, pupils } as Activity)
  if (held.value && former.value && former.value.id !== teacher) await setLessons(former.value.id, null)
}
</script>

<template>
  <FormDialog
    v-if="grid && needed"
    :title="now ? 'Plan the lessons' : 'End the lessons too?'"
    :description="
      now
        ? `From ${saga.label(from)} on, the class fills these seasons every year, for its teacher and pupils. Anyone who has another plan misses the lesson.`
        : `The lessons are still in ${former?.name}’s routine, and go on giving experience. Ending them leaves those seasons of the routine empty.`
    "
    :action="ticked.length || !held ? 'Plan the lessons' : 'End the lessons'"
    :fields="now ? fields : []"
    :initial="{ ...now, pupils: now?.pupils ?? held?.pupils }"
    :submit="save"
    @close="emit('close')"
  >
    <template v-if="now" #default="{ values }">
      <fieldset class="field">
        <legend>Every year in</legend>
        <div class="row">
          <label v-for="(name, place) in seasons" :key="name" class="check">
            <input v-model="ticked" type="checkbox" :value="place" />{{ name }}
          </label>
        </div>
      </fieldset>
      <p v-if="displaced(values.who).length" class="muted">
        This takes the place of what {{ rowOf(values.who)?.name }} usually does in
        {{ listed(displaced(values.who)) }}.
      </p>
    </template>
  </FormDialog>
</template>
