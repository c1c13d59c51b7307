<script setup lang="ts">
import { computed, ref } from 'vue'
import { yearOf } from '#shared/season'
import { useSaga } from '../../stores/saga'
import ClosedYear from './ClosedYear.vue'
import YearPass from './YearPass.vue'

const saga = useSaga()
const open = computed(() => yearOf(saga.current))
/** The year that she closed here. Its page stays up although the header has moved on. */
const committed = ref<number>()
const closed = computed(() =>
  saga.year < open.value ? saga.year : committed.value === open.value - 1 ? committed.value : undefined,
)

const goOn = (): void => {
  committed.value = undefined
  saga.goTo(saga.current)
}
</script>

<template>
  <ClosedYear v-if="closed" :year="closed" :open @go-on="goOn" />
  <YearPass v-else :key="open" :year="open" @commit="committed = open" />
</template>
