<!-- Where the open books can be had. -->
<template>
  <p class="muted">
    Saga Keeper comes with no rule text. The Ars Magica books are under an open licence, and can be had as
    Markdown from
    <a href="https://github.com/OriginalMadman/Ars-Magica-Open-License" target="_blank" rel="noreferrer"
      >Ars Magica Open License</a
    >. Your own house rules can stand beside them.
  </p>
</template>
