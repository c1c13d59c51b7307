<script setup lang="ts">
import { onMounted, ref } from 'vue'
import { call } from '../../../client'
import { perform, useAttempt } from '../../../commands'
import ErrorNotice from '../../../components/ErrorNotice.vue'
import PageHeader from '../../../components/PageHeader.vue'
import { useSaga } from '../../../stores/saga'
import SheetForm from './SheetForm.vue'
import { draftFrom, type Typed, typedFrom } from './typed'

const { id } = defineProps<{ id: string }>()
const saga = useSaga()
/** The figures are those of one season, so the form stays with it wherever the header goes. */
const at = saga.season
const typed = ref<Typed>()
const before = ref<{ name: string; age?: number; apparentAge?: number }>()
const reason = ref('')

const { error, attempt } = useAttempt()
onMounted(() =>
  attempt(async () => {
    const [{ profile, sheet }, { age }] = await Promise.all([
      call('people.draft', { id, at }),
      call('people.sheet', { id, at }),
    ])
    before.value = { name: profile.name, age: age ?? undefined, apparentAge: sheet.apparentAge }
    typed.value = typedFrom(profile, { ...sheet, age: before.value.age })
  }),
)

const save = async (): Promise<string | undefined> => {
  if (!typed.value) return undefined
  const sheet = draftFrom(typed.value)
  // An age that she left alone must not overrule a new year of birth, nor old looks a new age.
  for (const key of ['age', 'apparentAge'] as const) if (sheet[key] === before.value?.[key]) delete sheet[key]
  await perform('people.change', {
    id,
    profile: typed.value.profile,
    sheet,
    reason: reason.value || undefined,
    at,
  })
  return `/characters/${id}`
}
</script>

<template>
  <PageHeader
    :title="`Edit ${before?.name ?? 'a character'}`"
    :caption="`Changes count from ${saga.label(at)}, and earlier seasons stay as they were. The name, player and notes have no date.`"
  />
  <ErrorNotice :error />
  <SheetForm v-if="typed" v-model="typed" :at action="Save" :back="`/characters/${id}`" :submit="save">
    <template #before>
      <input
        v-model="reason"
        size="34"
        maxlength="200"
        aria-label="Reason"
        placeholder="Reason, for the history"
      />
    </template>
  </SheetForm>
</template>
