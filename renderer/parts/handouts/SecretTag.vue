<script setup lang="ts">
import { computed } from 'vue'
import type { Hideable, Secret } from '#shared/topics/secrets'

const { what, id, marks = [] } = defineProps<{ what: Hideable['what']; id: string; marks?: Secret[] }>()
const mark = computed(() => marks.find((one) => one.what === what && one.id === id))
</script>

<template>
  <span v-if="mark" class="tag">{{ mark.knownTo ? `known only to ${mark.knownTo}` : 'secret' }}</span>
</template>

<style scoped>
.tag {
  font-family: var(--font);
  vertical-align: middle;
}
</style>
