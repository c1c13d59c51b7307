<!-- One form for all that a story did. With a chapter, it changes that story. With tonight's page, it starts from that. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { TonightView } from '#shared/contract/tonight'
import { type Part, Tale } from '#shared/topics/stories'
import type { PersonRow } from '#shared/views/sheet'
import type { Chapter } from '#shared/views/stories'
import { perform } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FieldGroup from '../../ui/form/FieldGroup.vue'
import { asValues, tidied, type Values } from '../../ui/form/values'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import SeasonInput from '../../ui/SeasonInput.vue'
import PartCard from './PartCard.vue'
import PeopleTicks from './PeopleTicks.vue'
import { ACCOUNT, BEFALLS, SHARES, SPOILS } from './story-form'

const { chapter, tonight } = defineProps<{ chapter?: Chapter; tonight?: TonightView }>()
defineEmits<{ close: [] }>()
const saga = useSaga()
const at = chapter?.season ?? tonight?.season ?? Math.min(saga.season, saga.current)
const replaces = chapter?.id
const opened = chapter?.tale ? { quality: chapter.tale.quality, party: chapter.tale.party } : undefined
const to = ref(at)

const typed = shallowRef(asValues(chapter?.tale ?? tonight?.tale))
const quality = ref<number | ''>(chapter?.tale?.quality ?? 5)
const party = shallowRef<Values[]>(chapter?.tale?.party ?? tonight?.tale.party ?? [])

const { data: choices } = useQuery('rules.choices', () => ({ at }))
const { data: people } = useQuery('people.list', () => ({ at }))
const personOf = (who: unknown): PersonRow | undefined => people.value?.find(({ id }) => id === who)

/** A magus keeps the season's study until he chooses otherwise. */
const partOf = (who: string): Values => {
  const kind = personOf(who)?.kind
  return { who, takes: kind === 'magus' || kind === 'apprentice' ? 'study' : 'adventure' }
}
const went = computed({
  get: () => party.value.map(({ who }) => String(who)),
  set: (ids) => (party.value = ids.map((id) => party.value.find(({ who }) => who === id) ?? partOf(id))),
})

const going = computed(() => ({
  quality: quality.value || 0,
  party: party.value.map((part) => tidied([...BEFALLS, ...SHARES], part) as Part),
}))
const foreseen = Tale.pick({ quality: true, party: true })
const { data: prospects, error } = useQuery('story.prospects', () =>
  party.value.length && foreseen.safeParse(going.value).success
    ? { tale: going.value, at, replaces, to: Math.min(to.value, saga.current) }
    : null,
)

// The handler checks what was typed, and words the refusal.
const record = (): Promise<unknown> => {
  const tale = { ...tidied([...ACCOUNT, ...SPOILS], typed.value), ...going.value, kind: 'tale' } as Tale
  return perform('story.tell', { tale, at, replaces, to: to.value, opened, endsTonight: Boolean(tonight) })
}
</script>

<template>
  <AppDialog
    :title="chapter ? 'Change the story' : 'Record a story'"
    :description="
      chapter
        ? 'Only what you change here is changed. If you move the story, its adventure, spoils and lost days go too.'
        : tonight
          ? `Entered in ${saga.label(at)}. What was recorded tonight is on the sheets already, so add only the rest.`
          : `Entered in ${saga.label(at)}. Only the title is needed.`
    "
    :action="chapter ? 'Save' : 'Record'"
    wide
    :submit="record"
    @close="$emit('close')"
  >
    <FieldGroup v-model="typed" :fields="ACCOUNT" />
    <label v-if="chapter" class="row"><b>Happened in</b><SeasonInput v-model="to" /></label>
    <PeopleTicks v-model="went" label="Who went" :at>
      <label v-if="party.length" class="row">
        <b>Source Quality of the adventure</b>
        <input v-model.number="quality" type="number" min="0" max="30" />
        <span class="muted small">Usually 5 to 10</span>
      </label>
      <ErrorNotice :error />
      <PartCard
        v-for="(part, place) in party"
        :key="String(part.who)"
        :model-value="part"
        :name="personOf(part.who)?.name ?? ''"
        :prospect="prospects?.find(({ who }) => who === part.who)"
        :choices
        @update:model-value="party = party.with(place, $event)"
      />
    </PeopleTicks>
    <h3>What it left</h3>
    <FieldGroup v-model="typed" :fields="SPOILS" :choices />
  </AppDialog>
</template>

<style scoped>
input[type='number'] {
  width: 72px;
}
</style>
