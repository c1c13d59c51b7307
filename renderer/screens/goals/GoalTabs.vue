<template>
  <nav class="tabs" aria-label="Goals and plans">
    <RouterLink to="/seasons/goals">The quickest way</RouterLink>
    <RouterLink to="/seasons/plan-sets">Plans to try on</RouterLink>
  </nav>
</template>
