<!-- An aging roll that was due in a closed year. Its entry then opens, to choose a Characteristic or settle a crisis. -->
<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Dice, Faces } from '#shared/dice'
import type { Season } from '#shared/season'
import { run } from '../../commands'
import DiceInput from '../../components/DiceInput.vue'

const { who, season } = defineProps<{ who: string; season: Season }>()
const router = useRouter()
const faces = ref<Faces>()

const enter = async (): Promise<void> => {
  const dice: Dice = faces.value ? { aging: faces.value } : {}
  const entered = await run('journal.record', { event: { kind: 'aging', who }, dice, at: season })
  if (entered) await router.replace({ query: { entry: entered.id } })
}
</script>

<template>
  <form class="row" @submit.prevent="enter">
    Aging roll
    <DiceInput v-model="faces" label="Aging die" kind="stress" />
    <button class="button">{{ faces ? 'Enter it' : 'Roll it' }}</button>
  </form>
</template>
