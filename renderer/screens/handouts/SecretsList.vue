<script setup lang="ts">
import { secretKey } from '#shared/topics/secrets'
import EmptyState from '../../ui/EmptyState.vue'
import { useQuery } from '../../query'
import SecretSelect from '../../parts/handouts/SecretSelect.vue'

const { data: secrets } = useQuery('secrets.list', () => ({}))
</script>

<template>
  <EmptyState
    v-if="secrets?.length === 0"
    title="Nothing is secret yet"
    text="Mark a person, a Flaw or their notes on the Secrets tab of a sheet, a book on its own page, and an entry wherever it opens."
  >
    <RouterLink class="button" to="/characters">Choose a character</RouterLink>
    <RouterLink class="button" to="/library">Choose a book</RouterLink>
  </EmptyState>
  <section v-else-if="secrets" class="card flush" aria-label="Secrets">
    <table class="table">
      <thead>
        <tr>
          <th>Secret</th>
          <th>What it is</th>
          <th>Who knows</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="secret in secrets" :key="secretKey(secret)">
          <td>
            <RouterLink :to="secret.to">{{ secret.label }}</RouterLink>
          </td>
          <td>{{ secret.sort }}</td>
          <td>
            <SecretSelect
              :id="secret.id"
              :what="secret.what"
              :trait="secret.trait"
              :aria-label="`Who knows: ${secret.label}`"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
