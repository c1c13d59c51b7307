<!-- A tab's records. A kind that is not used is only a button; with `invitation`, a tab with none says what it is for. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { RecordRow } from '#shared/contract/covenant'
import { RECORD_KINDS, RECORD_WORDS, type RecordKind, type RecordWords } from '#shared/covenant-records'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import type { Values } from '../../ui/form/values'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import LessonsDialog, { type Lessons } from './LessonsDialog.vue'
import RecordDialog from './RecordDialog.vue'
import RecordList from './RecordList.vue'

const { tab } = defineProps<{ tab: RecordWords['tab']; invitation?: { title: string; text: string } }>()
const saga = useSaga()
const { data: records, error } = useQuery('covenant.records', () => ({ at: saga.season }))
const kinds = RECORD_KINDS.filter((kind) => RECORD_WORDS[kind].tab === tab && !RECORD_WORDS[kind].single)
const used = computed(() => kinds.filter((kind) => records.value?.[kind].length))
const unused = computed(() => kinds.filter((kind) => !used.value.includes(kind)))
const editing = shallowRef<{ kind: RecordKind; row?: RecordRow }>()

/** A class gives experience only by its lessons, so they are offered whenever one is made, changed or ended. */
const lessons = shallowRef<Lessons>()
const offerLessons = (record?: Values): void => {
  if (editing.value?.kind === 'classes') lessons.value = { now: record, was: editing.value.row?.record }
}
</script>

<template>
  <ErrorNotice :error />
  <template v-if="records">
    <RecordList
      v-for="kind in used"
      :key="kind"
      :kind
      :rows="records[kind]"
      @edit="editing = { kind, row: $event }"
      @plan="lessons = { now: $event.record, was: $event.record, asked: true }"
    />
    <component
      :is="invitation && !used.length ? EmptyState : 'p'"
      v-if="unused.length"
      v-bind="invitation && !used.length ? invitation : { class: 'row' }"
    >
      <button v-for="kind in unused" :key="kind" class="button" @click="editing = { kind }">
        + {{ RECORD_WORDS[kind].one }}
      </button>
    </component>
  </template>
  <RecordDialog v-if="editing" v-bind="editing" @written="offerLessons" @close="editing = undefined" />
  <LessonsDialog v-else-if="lessons" v-bind="lessons" @close="lessons = undefined" />
</template>
