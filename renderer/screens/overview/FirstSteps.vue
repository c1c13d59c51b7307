<template>
  <section class="card">
    <h2>Where to begin</h2>
    <ol class="stack tight">
      <li>
        <RouterLink to="/characters">Add your characters</RouterLink> with today’s figures, or
        <RouterLink to="/import">paste their stat blocks</RouterLink>. A name is enough to start.
      </li>
      <li>
        Set the <RouterLink to="/covenant">aura and Living Conditions</RouterLink>, and enter the covenant’s
        <RouterLink to="/library">books</RouterLink> and <RouterLink to="/vis">pawns</RouterLink>.
      </li>
      <li>
        <RouterLink to="/seasons">Plan the year</RouterLink>: type what each person does, and see what they
        would gain.
      </li>
      <li>
        <RouterLink to="/year-end">Close the year</RouterLink> with training and aging, then print the sheets.
      </li>
    </ol>
    <p class="muted">
      To find any other tool, press Ctrl+K and type what you want to do, such as “fight”, “goal” or “spell”.
    </p>
  </section>
</template>

<style scoped>
ol {
  padding: 0 0 10px 22px;
}
</style>
