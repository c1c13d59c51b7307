<!-- Names a set of plans: the real ones, with these courses in them. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { Adoption } from '#shared/goals'
import { perform } from '../../commands'
import { useToasts } from '../../stores/toasts'
import AppDialog from '../../ui/AppDialog.vue'

const { courses = [] } = defineProps<{ courses?: Adoption[] }>()
const emit = defineEmits<{ close: [] }>()
const name = ref('')

const keep = async (): Promise<void> => {
  await perform('planSets.keep', { name: name.value, courses })
  if (courses.length) useToasts().show(`“${name.value}” is kept under Sets of plans.`)
}
</script>

<template>
  <AppDialog
    title="Keep a set of plans"
    :description="`The set holds everyone’s plans${courses.length ? ', with these seasons among them' : ''}. The real plans stay as they are.`"
    action="Keep"
    :submit="keep"
    @close="emit('close')"
  >
    <label class="field"><span>Name</span><input v-model.trim="name" required maxlength="200" /></label>
  </AppDialog>
</template>
