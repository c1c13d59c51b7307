<!-- One season of a routine, typed as a cell of the grid is. `season` is when it next comes round. -->
<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { Activity } from '#shared/activities'
import type { Season } from '#shared/season'
import type { Grid, Offer } from '#shared/views/seasons'
import { call } from '../../client'
import { orToast } from '../../commands'
import { useQuery } from '../../query'
import ActivityDialog from './ActivityDialog.vue'
import CellEditor, { type Then } from './CellEditor.vue'
import type { Filling } from './filling'

const { who, season, activity } = defineProps<{
  name: string
  who: string
  season: Season
  activity: Activity | null
  grid: Grid
}>()
const emit = defineEmits<{ set: [activity: Activity | null]; all: [] }>()
const box = useTemplateRef('box')
const typing = ref<string>()
const form = shallowRef<{ activity?: Activity }>()

const { data: account, error } = useQuery('seasons.preview', () => activity && { season, activity })
const line = computed(() => account.value?.lines.find((one) => one.who === who) ?? account.value?.lines[0])

const press = (event: KeyboardEvent): void => {
  if (event.key.length > 1 || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  typing.value = event.key.trim()
}
const leave = async (): Promise<void> => {
  typing.value = undefined
  await nextTick()
  box.value?.focus()
}
const take = async (find: () => Promise<Offer | undefined>, then: Then): Promise<void> => {
  void leave()
  const offer = await orToast(find())
  if (offer && !offer.incomplete && then !== 'Form') emit('set', offer.activity)
  else form.value = { activity: offer?.activity }
}
const use = async (filling: Filling): Promise<void> => {
  // The preview refuses, in a GM's words, what could not be played.
  await call('seasons.preview', filling)
  emit('set', Activity.parse(filling.activity))
}
</script>

<template>
  <div class="routine-season" role="group" :aria-label="name">
    <b>{{ name }}</b>
    <CellEditor
      v-if="typing !== undefined"
      :who
      :season
      :label="`Every ${name}`"
      :start="typing"
      :verbs="grid.verbs"
      @take="take"
      @leave="leave"
      @blur="typing = undefined"
    />
    <button v-else ref="box" type="button" class="box" @click="typing = ''" @keydown="press">
      <span class="visually-hidden">Every {{ name }}:</span>
      <template v-if="activity">
        {{ line?.title }} <span class="muted small">{{ error ?? line?.details.join(' · ') }}</span>
      </template>
      <span v-else class="muted">Type, as in “work brawl”</span>
    </button>
    <span class="actions">
      <button
        type="button"
        class="button small"
        :disabled="!activity"
        @click="activity && (form = { activity })"
      >
        Open
      </button>
      <button type="button" class="button small" :disabled="!activity" @click="emit('all')">All year</button>
      <button type="button" class="button small" :disabled="!activity" @click="emit('set', null)">
        Clear
      </button>
    </span>
    <ActivityDialog
      v-if="form"
      :who
      :season
      :activity="form.activity"
      :standing="`Every ${name}`"
      :rows="grid.rows"
      :submit="use"
      @close="form = undefined"
    />
  </div>
</template>

<style scoped>
.routine-season {
  display: grid;
  grid-template-columns: 60px minmax(0, 1fr) auto;
  align-items: center;
  gap: 8px;
}
.box {
  display: flex;
  flex-direction: column;
  justify-content: center;
  min-height: 44px;
  padding: 2px 9px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
  text-align: left;
}
.actions {
  display: flex;
  gap: 4px;
}
</style>
