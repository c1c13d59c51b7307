<!-- The players, with whether each has been sent a turn file and has answered. -->
<script setup lang="ts">
import { ref } from 'vue'
import { yearOf } from '#shared/season'
import { listed } from '#shared/words'
import { call } from '../../client'
import { orToast } from '../../commands'
import { download } from '../../download'
import WithheldNotice from '../../parts/handouts/WithheldNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ErrorNotice from '../../ui/ErrorNotice.vue'

const saga = useSaga()
const { data: players, error, reload } = useQuery('turns.players', () => ({}))
const aging = ref(false)
const make = async (player?: string): Promise<void> => {
  const [file] = await call('turns.write', { player, aging: aging.value, zip: !player })
  download(file)
  await reload()
}
</script>

<template>
  <section class="card stack tight">
    <h2>Send turn files</h2>
    <ErrorNotice :error />
    <template v-if="players?.length">
      <p class="muted">
        Each is one page that holds only what its player may know. It opens in any browser, with no network.
      </p>
      <WithheldNotice player="" />
      <table class="table" aria-label="Players">
        <thead>
          <tr>
            <th>Player</th>
            <th>Last file</th>
            <th>Orders</th>
            <th><span class="visually-hidden">Make</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, characters, sent, answered, note } in players" :key="name">
            <th scope="row">
              {{ name }}
              <p class="muted small aside">{{ listed(characters) }}</p>
            </th>
            <td class="nowrap">{{ sent ? saga.label(sent) : 'None' }}</td>
            <td>
              <span :class="answered ? 'good' : 'muted'">{{ answered ? '✓ Taken' : 'No answer' }}</span>
              <p v-if="answered && note" class="small note">“{{ note }}”</p>
            </td>
            <td class="number">
              <button
                class="button small"
                :aria-label="`Make ${name}’s turn file`"
                @click="orToast(make(name))"
              >
                Make file
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <div class="row spread">
        <label class="check"
          ><input v-model="aging" type="checkbox" /> Ask for the aging dice of
          {{ yearOf(saga.current) }}</label
        >
        <button class="button" @click="orToast(make())">Make everyone’s, as a zip</button>
      </div>
    </template>
    <p v-else-if="players" class="muted">
      Nobody has a player yet. Open a <RouterLink to="/characters">character</RouterLink>, press Edit, and
      name the player.
    </p>
  </section>
</template>

<style scoped>
.aside {
  font-weight: 400;
}
th,
.note {
  overflow-wrap: anywhere;
}
.note {
  white-space: pre-line;
}
</style>
