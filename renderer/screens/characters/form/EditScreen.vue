<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { Profile } from '#shared/character'
import type { SheetDraft } from '#shared/sheet-draft'
import { call } from '../../../client'
import { perform, useAttempt } from '../../../commands'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import PageHeader from '../../../ui/PageHeader.vue'
import { useSaga } from '../../../stores/saga'
import { useOldEdition } from '../../../parts/editions/old-edition'
import SheetForm from '../../../parts/sheet/SheetForm.vue'
import { draftFrom, type Typed, typedFrom } from '../../../parts/sheet/typed'

const { id } = defineProps<{ id: string }>()
const saga = useSaga()
const old = useOldEdition()
const route = useRoute()
/** "It always was": the sheet with which they came into the saga. */
const opening = computed(() => 'opening' in route.query)
/** The figures are those of one season, so the form stays with it wherever the header goes. */
const now = saga.season
const at = ref(now)
const typed = ref<Typed>()
/** Only what she changes from this is saved. */
const opened = shallowRef<{ profile: Profile; sheet: SheetDraft }>()
const reason = ref('')

const { error, attempt } = useAttempt()
const load = async (): Promise<void> => {
  typed.value = undefined
  const first = opening.value ? await call('journal.openingSheet', { id }) : undefined
  at.value = first?.season ?? now
  const [{ profile, sheet: latest }, { age }] = await Promise.all([
    call('people.draft', { id, at: at.value }),
    call('people.sheet', { id, at: at.value }),
  ])
  const sheet = first?.sheet ?? latest
  const warping = old.value
    ? { score: 0, extra: await call('editions.twilightPoints', sheet.warping) }
    : sheet.warping
  typed.value = typedFrom(profile, { ...sheet, warping, age: age ?? undefined })
  opened.value = JSON.parse(JSON.stringify({ profile, sheet: draftFrom(typed.value) }))
}
watch(opening, () => attempt(load), { immediate: true })

const save = async (): Promise<string | undefined> => {
  if (!typed.value) return undefined
  const edit = { id, profile: typed.value.profile, sheet: draftFrom(typed.value), opened: opened.value }
  if (opening.value) await perform('journal.amendSheet', edit)
  else await perform('people.change', { ...edit, reason: reason.value || undefined, at: now })
  return `/characters/${id}`
}
</script>

<template>
  <PageHeader
    :title="`Edit ${opened?.profile.name ?? 'a character'}`"
    :caption="
      opening
        ? `The opening sheet of ${saga.label(at)}, as it always was. You will see what else would change before it does.`
        : at > saga.current
          ? `The figures at the end of ${saga.label(at)}, with what is planned until then. What you add or take away stays if those plans change.`
          : `Changes count from ${saga.label(at)}, and earlier seasons stay as they were. The name, player and notes have no date.`
    "
  >
    <RouterLink class="button" :to="{ query: opening ? {} : { opening: null } }" replace>
      {{ opening ? 'Change from now on instead' : 'Correct the opening sheet instead' }}
    </RouterLink>
  </PageHeader>
  <ErrorNotice :error />
  <SheetForm v-if="typed" v-model="typed" :at action="Save" :back="`/characters/${id}`" :submit="save">
    <template v-if="!opening" #before>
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
