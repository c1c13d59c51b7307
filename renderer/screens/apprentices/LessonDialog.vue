<!-- Changes one season of a curriculum, from all that could be done in it. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Activity } from '#shared/activities'
import type { Season } from '#shared/season'
import type { ApprenticeDraft, Curriculum } from '#shared/views/apprentices'
import { matches } from '#shared/words'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const { draft, lesson } = defineProps<{ draft: ApprenticeDraft; lesson: Curriculum['seasons'][number] }>()
const emit = defineEmits<{ choose: [season: Season, activity: Activity | null]; close: [] }>()
const saga = useSaga()
const { data, error } = useQuery('apprentices.options', () => ({ draft, season: lesson.season }))

const text = ref('')
const found = computed(() =>
  data.value?.filter(({ title, details }) => matches(`${title} ${details.join(' ')}`, text.value)),
)
const choose = (activity: Activity | null): void => {
  emit('choose', lesson.season, activity)
  emit('close')
}
/** Practice is always on offer, and is hers alone. */
const otherwise = computed((): Activity | undefined => {
  const who = data.value?.find(({ activity }) => activity.kind === 'practice')?.activity.who
  return who && text.value ? { kind: 'other', who, title: text.value, shares: [] } : undefined
})
const chooseFirst = (): void => {
  const activity = found.value?.[0]?.activity ?? otherwise.value
  if (activity) choose(activity)
}
</script>

<template>
  <AppDialog
    :title="saga.label(lesson.season)"
    :description="`Planned: ${lesson.title}`"
    @close="emit('close')"
  >
    <label class="field">
      <span>Find a subject, book, teacher or Virtue</span>
      <input v-model.trim="text" maxlength="200" @keydown.enter.prevent="chooseFirst" />
    </label>
    <ErrorNotice :error />
    <div class="stack tight options">
      <button
        v-for="({ activity, title, details, tone, warnings }, at) in found"
        :key="at"
        type="button"
        class="toned"
        :class="`tone-${tone}`"
        @click="choose(activity)"
      >
        {{ title }} <span class="muted small">{{ details.join(' · ') }}</span>
        <span v-if="warnings.length" class="warn small"> ⚠︎ {{ warnings[0] }}</span>
      </button>
      <button v-if="otherwise" type="button" class="toned tone-plain" @click="choose(otherwise)">
        “{{ text }}” <span class="muted small">As free text</span>
      </button>
    </div>
    <div v-if="lesson.fixed">
      <button type="button" class="button" @click="choose(null)">Let the wizard choose</button>
    </div>
  </AppDialog>
</template>

<style scoped>
.options {
  height: 45vh;
  overflow-y: auto;
}
.options > button {
  border-width: 0 0 0 3px;
  outline-offset: -2px;
  text-align: left;
}
.options > button:hover {
  background: var(--band);
}
</style>
